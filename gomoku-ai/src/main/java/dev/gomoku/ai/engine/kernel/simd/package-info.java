/** The kernels on {@code jdk.incubator.vector}. Not exported. */
@NullMarked
package dev.gomoku.ai.engine.kernel.simd;

import org.jspecify.annotations.NullMarked;
