package dev.gomoku.ai;

import java.util.ServiceLoader;
import java.util.function.Supplier;

/**
 * Finds evaluators by name: {@code threat}, which is {@link BoardView#staticScore}, and those of
 * every {@link EvaluatorProvider}. Thread-safe.
 */
public final class Evaluators {
  private Evaluators() {}

  /**
   * Returns a factory of new evaluators, looking for providers with the context class loader.
   *
   * @throws IllegalArgumentException if no evaluator, or more than one, has the name
   */
  public static Supplier<Evaluator> named(String name) {
    Registry<Evaluator> registry = new Registry<>("evaluator");
    registry.add("threat", () -> BoardView::staticScore);
    for (EvaluatorProvider provider : ServiceLoader.load(EvaluatorProvider.class)) {
      registry.add(provider.name(), provider::create);
    }
    return registry.find(name);
  }
}
