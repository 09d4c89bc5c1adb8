package dev.gomoku.ai.engine.kernel.simd;

import dev.gomoku.ai.engine.GuardedOnAndroid;
import dev.gomoku.ai.engine.kernel.KernelFamily;
import dev.gomoku.ai.engine.kernel.Kernels;

/** The kernels on {@code jdk.incubator.vector}. Loaded by name, and only where that is present. */
public final class VectorFamily implements KernelFamily {
  /** As ARM's NEON has. Whether they pay is for the warm-up's race to decide. */
  private static final int LEAST_BITS = 128;

  private final boolean isWideEnough;

  @GuardedOnAndroid
  public VectorFamily() throws ClassNotFoundException {
    // Our module does not require the incubator's, which would make every user's build warn.
    getClass().getModule().addReads(Class.forName("jdk.incubator.vector.Vector").getModule());
    isWideEnough = Species.BITS >= LEAST_BITS;
  }

  @Override
  public boolean suitsProcessor() {
    return isWideEnough;
  }

  @Override
  public Kernels newKernels(int channels, int units) {
    return new VectorKernels(channels, units);
  }
}
