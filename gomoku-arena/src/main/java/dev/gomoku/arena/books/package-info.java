/** The opening books in the jar. Not exported. */
@NullMarked
package dev.gomoku.arena.books;

import org.jspecify.annotations.NullMarked;
