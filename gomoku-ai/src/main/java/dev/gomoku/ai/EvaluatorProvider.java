package dev.gomoku.ai;

/**
 * Gives an evaluator a name by which {@link Evaluators} and the benchmarks find it. Name the class,
 * which needs a public constructor without arguments, in {@code
 * META-INF/services/dev.gomoku.ai.EvaluatorProvider} or in a module's {@code provides} clause.
 */
public interface EvaluatorProvider {
  /** Returns the name, which is matched in any letter case. */
  String name();

  /** Returns a new evaluator. It may be called from several threads at once. */
  Evaluator newEvaluator();
}
