/** Plays with weights of format 1, whose network sums the whole board at once. Not exported. */
@NullMarked
package dev.gomoku.ai.engine.network.flat;

import org.jspecify.annotations.NullMarked;
