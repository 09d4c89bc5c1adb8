/** The tree search that the manual explains, on the exported API alone. Not exported. */
@NullMarked
package dev.gomoku.ai.players.mcts;

import org.jspecify.annotations.NullMarked;
