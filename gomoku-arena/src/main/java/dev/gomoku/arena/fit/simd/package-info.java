/** The fit's kernels on {@code jdk.incubator.vector}. Not exported. */
@NullMarked
package dev.gomoku.arena.fit.simd;

import org.jspecify.annotations.NullMarked;
