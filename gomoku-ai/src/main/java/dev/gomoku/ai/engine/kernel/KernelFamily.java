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
        public Kernels forSearch() {
          return new ScalarKernels();
        }

        @Override
        public FitKernels forFit() {
          return new ScalarFitKernels();
        }
      };

  /** Tells whether the kernels are fast here. They are right in any case. */
  boolean suitsProcessor();

  /** Returns kernels for one thread of a search. */
  Kernels forSearch();

  /** Returns kernels for one thread of a fit. */
  FitKernels forFit();
}
