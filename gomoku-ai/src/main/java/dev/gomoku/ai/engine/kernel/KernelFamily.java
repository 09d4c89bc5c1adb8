package dev.gomoku.ai.engine.kernel;

/** One form of the kernels: scalar or vector. */
public interface KernelFamily {
  /** The form that runs anywhere. */
  KernelFamily SCALAR =
      new KernelFamily() {
        @Override
        public boolean suitsProcessor() {
          return true;
        }

        @Override
        public Kernels newKernels(int channels, int units) {
          return new ScalarKernels(channels, units);
        }
      };

  /** Tells whether the kernels are fast here. They are right in any case. */
  boolean suitsProcessor();

  /** Returns kernels for one thread, and for so many channels of a cell and units of a region. */
  Kernels newKernels(int channels, int units);
}
