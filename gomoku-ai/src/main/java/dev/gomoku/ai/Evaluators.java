package dev.gomoku.ai;

import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/**
 * Finds evaluators by name: {@code threat}, which is {@link BoardView#staticScore}; {@code
 * network}, which is {@link BoardView#networkScore} with the network's policy; and those of every
 * {@link EvaluatorProvider}. Thread-safe.
 */
public final class Evaluators {
  private Evaluators() {}

  /**
   * Returns a factory of new evaluators, looking for providers with the context class loader.
   *
   * @throws IllegalArgumentException if no evaluator, or more than one, has the name
   */
  public static Supplier<Evaluator> named(String name) {
    return registry(ServiceLoader.load(EvaluatorProvider.class)).find(name);
  }

  /**
   * Returns a factory of new evaluators, looking for providers with the given class loader.
   *
   * @throws IllegalArgumentException if no evaluator, or more than one, has the name
   */
  public static Supplier<Evaluator> named(String name, ClassLoader loader) {
    return registry(ServiceLoader.load(EvaluatorProvider.class, loader)).find(name);
  }

  /** Returns every name that {@link #named(String)} knows, in lower case. */
  public static List<String> names() {
    return registry(ServiceLoader.load(EvaluatorProvider.class)).names();
  }

  private static Registry<Evaluator> registry(Iterable<EvaluatorProvider> providers) {
    Registry<Evaluator> registry = new Registry<>("evaluator");
    registry.add("threat", () -> BoardView::staticScore);
    registry.add("network", () -> Evaluator.networkPlus(board -> 0));
    for (EvaluatorProvider provider : providers) {
      registry.add(provider.name(), provider::newEvaluator);
    }
    return registry;
  }
}
