package dev.gomoku.ai;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.players.parameters.NameWithSettings;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/**
 * Finds evaluators by name: {@code threat}, which is {@link BoardView#staticScore}; {@code
 * network}, which is {@link BoardView#networkScore} with the network's policy; and those of every
 * {@link EvaluatorProvider}. One of a {@link TunableEvaluatorProvider} takes values as a strategy
 * does, as in {@code mine:weight=30}. Thread-safe.
 */
public final class Evaluators {
  private Evaluators() {}

  /**
   * Returns a factory of new evaluators, looking for providers with the context class loader.
   *
   * @throws IllegalArgumentException if no evaluator, or more than one, has the name
   */
  public static Supplier<Evaluator> named(String name) {
    return named(name, Thread.currentThread().getContextClassLoader());
  }

  /**
   * Returns a factory of new evaluators, looking for providers with the given class loader.
   *
   * @throws IllegalArgumentException if no evaluator, or more than one, has the name
   */
  public static Supplier<Evaluator> named(String name, ClassLoader loader) {
    Registry<TunableEvaluatorProvider> registry =
        registry(ServiceLoader.load(EvaluatorProvider.class, loader));
    if (registry.has(name)) {
      return registry.find(name).get()::newEvaluator;
    }
    NameWithSettings given = NameWithSettings.parse(name);
    TunableEvaluatorProvider provider = registry.find(given.base()).get();
    Map<String, Double> values = given.values(provider.parameters());
    return () -> provider.newEvaluator(values);
  }

  static TunableEvaluatorProvider provider(String name, ClassLoader loader) {
    return registry(ServiceLoader.load(EvaluatorProvider.class, loader)).find(name).get();
  }

  /** Returns every name that {@link #named(String)} knows, in lower case. */
  public static List<String> names() {
    return registry(ServiceLoader.load(EvaluatorProvider.class)).names();
  }

  private static Registry<TunableEvaluatorProvider> registry(
      Iterable<EvaluatorProvider> providers) {
    Registry<TunableEvaluatorProvider> registry = new Registry<>("evaluator");
    registry.add("threat", () -> new Untunable("threat", () -> BoardView::staticScore));
    registry.add(
        "network", () -> new Untunable("network", () -> Evaluator.networkPlus(board -> 0)));
    for (EvaluatorProvider provider : providers) {
      registry.add(
          provider.name(),
          () ->
              provider instanceof TunableEvaluatorProvider tunable
                  ? tunable
                  : new Untunable(provider.name(), provider::newEvaluator));
    }
    return registry;
  }

  private record Untunable(String name, Supplier<Evaluator> factory)
      implements TunableEvaluatorProvider {
    @Override
    public List<StrategyParameter> parameters() {
      return ImmutableList.of();
    }

    @Override
    public Evaluator newEvaluator(Map<String, Double> values) {
      return factory.get();
    }
  }
}
