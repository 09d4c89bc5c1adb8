/**
 * What a strategy needs to sit in a live game: its time, and its answer to offers. Not exported.
 */
@NullMarked
package dev.gomoku.ai.players.seating;

import org.jspecify.annotations.NullMarked;
