/** Makes weights for the engine by self-play. */
@NullMarked
package dev.gomoku.arena.train;

import org.jspecify.annotations.NullMarked;
