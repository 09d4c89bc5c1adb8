/** File handling that the other packages share. It is not exported. */
@NullMarked
package dev.gomoku.arena.io;

import org.jspecify.annotations.NullMarked;
