/** Help for a player: the threats on the board, a hint with its reason, and a review of a game. */
@NullMarked
package dev.gomoku.ai.review;

import org.jspecify.annotations.NullMarked;
