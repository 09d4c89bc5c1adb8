package dev.gomoku.arena.fit;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.engine.kernel.KernelChoice;
import dev.gomoku.ai.engine.kernel.KernelFamily;
import dev.gomoku.ai.engine.kernel.Kernels;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.threat.Grid;

/**
 * The form of the kernels that a fit runs on: its own, and those that it shares with the search.
 */
record FitMachinery(KernelFamily family) {
  private static final String VECTOR_KERNELS = "dev.gomoku.arena.fit.simd.VectorFitKernels";

  /**
   * Vectors only where they have won the search's race: some JVMs have them, and run them slowly.
   */
  static FitMachinery fastest() {
    return new FitMachinery(
        Engine.usesVectorInstructions() ? KernelChoice.family() : KernelFamily.SCALAR);
  }

  Kernels forLayers(NetworkShape shape) {
    return family.newKernels(shape.channels(), shape.regionUnits());
  }

  FitKernels forRows(NetworkShape shape) {
    int parts = Grid.DIRECTIONS + shape.leaps().size();
    if (family.equals(KernelFamily.SCALAR)) {
      return new ScalarFitKernels(shape.channels(), parts);
    }
    try {
      // Our module does not require the incubator's, which would make every user's build warn.
      getClass().getModule().addReads(Class.forName("jdk.incubator.vector.Vector").getModule());
      return Class.forName(VECTOR_KERNELS)
          .asSubclass(FitKernels.class)
          .getConstructor(int.class, int.class)
          .newInstance(shape.channels(), parts);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the search has vector kernels, and the fit has none", e);
    }
  }
}
