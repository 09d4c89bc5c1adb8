/** Finds a position in games and libraries, in any order of moves and any orientation. */
@NullMarked
package dev.gomoku.core.explorer;

import org.jspecify.annotations.NullMarked;
