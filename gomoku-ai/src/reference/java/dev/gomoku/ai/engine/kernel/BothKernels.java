package dev.gomoku.ai.engine.kernel;

/** Gives tests the vector kernels, also on a processor where the engine would not choose them. */
public final class BothKernels {
  private BothKernels() {}

  public static KernelFamily vector() {
    return KernelChoice.vectorFamily()
        .orElseThrow(() -> new AssertionError("run with --add-modules jdk.incubator.vector"));
  }
}
