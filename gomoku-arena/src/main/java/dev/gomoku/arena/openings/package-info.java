/** The positions that a match's games start from. */
@NullMarked
package dev.gomoku.arena.openings;

import org.jspecify.annotations.NullMarked;
