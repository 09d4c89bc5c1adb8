package dev.gomoku.ai.engine.kernel.simd;

import dev.gomoku.ai.engine.kernel.KernelFamily;
import dev.gomoku.ai.engine.kernel.Kernels;

/** The kernels on {@code jdk.incubator.vector}. Loaded by name, and only where that is present. */
public final class VectorFamily implements KernelFamily {
  /** Narrower vectors lack instructions that the kernels need, or have not been measured. */
  private static final int LEAST_BITS = 256;

  private final boolean isWideEnough = Species.BITS >= LEAST_BITS;

  @Override
  public boolean suitsProcessor() {
    return isWideEnough;
  }

  @Override
  public Kernels newKernels(int channels, int units) {
    return new VectorKernels(channels, units);
  }
}
