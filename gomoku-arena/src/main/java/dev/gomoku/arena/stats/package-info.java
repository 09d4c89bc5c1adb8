/** Elo with error bars, the sequential test and rating lists, all from pairs of games. */
@NullMarked
package dev.gomoku.arena.stats;

import org.jspecify.annotations.NullMarked;
