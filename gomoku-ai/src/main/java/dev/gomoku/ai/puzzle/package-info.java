/**
 * Puzzles: the built-in ones, a finder for any games, and the attempt that judges a player's moves.
 *
 * <p>Later versions may add constants to the enums, so give a switch on one a default.
 */
@NullMarked
package dev.gomoku.ai.puzzle;

import org.jspecify.annotations.NullMarked;
