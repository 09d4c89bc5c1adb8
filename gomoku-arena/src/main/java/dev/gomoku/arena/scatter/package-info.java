/** Random openings, for books and for self-play. Not exported. */
@NullMarked
package dev.gomoku.arena.scatter;

import org.jspecify.annotations.NullMarked;
