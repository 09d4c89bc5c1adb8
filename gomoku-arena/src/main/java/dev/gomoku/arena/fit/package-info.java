/** Fits the network to scored games. Not exported. */
@NullMarked
package dev.gomoku.arena.fit;

import org.jspecify.annotations.NullMarked;
