/** Strategies that choose moves, and our engine, which is one of them. */
@NullMarked
package dev.gomoku.ai;

import org.jspecify.annotations.NullMarked;
