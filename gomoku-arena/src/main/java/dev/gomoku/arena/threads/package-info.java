/** The threads of a self-play, a tuning or a training. */
@NullMarked
package dev.gomoku.arena.threads;

import org.jspecify.annotations.NullMarked;
