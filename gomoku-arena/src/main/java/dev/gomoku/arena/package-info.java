/** Matches between strategies: start from {@link dev.gomoku.arena.Match}. */
@NullMarked
package dev.gomoku.arena;

import org.jspecify.annotations.NullMarked;
