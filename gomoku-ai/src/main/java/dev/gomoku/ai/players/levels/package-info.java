/** How the ten levels play. Not exported. */
@NullMarked
package dev.gomoku.ai.players.levels;

import org.jspecify.annotations.NullMarked;
