/** The engine as a player: from a request to an analysis. Not exported. */
@NullMarked
package dev.gomoku.ai.players.searching;

import org.jspecify.annotations.NullMarked;
