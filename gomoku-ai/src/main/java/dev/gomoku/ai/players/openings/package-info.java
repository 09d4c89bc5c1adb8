/** Takes a strategy's turns in an opening protocol. Not exported. */
@NullMarked
package dev.gomoku.ai.players.openings;

import org.jspecify.annotations.NullMarked;
