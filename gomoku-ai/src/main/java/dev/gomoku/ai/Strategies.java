package dev.gomoku.ai;

import com.google.common.base.Ascii;
import dev.gomoku.ai.players.baselines.LongestRunStrategy;
import dev.gomoku.ai.players.baselines.RandomStrategy;
import dev.gomoku.ai.players.baselines.ScoreTableStrategy;
import dev.gomoku.ai.players.baselines.ThreatStrategy;
import dev.gomoku.ai.players.parameters.EngineParameters;
import dev.gomoku.ai.players.parameters.NameWithSettings;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/**
 * Finds strategies by name: {@code engine}, the tree search {@code mcts}, the {@linkplain Level
 * levels} {@code level:1} to {@code level:10}, {@code elo:N}, {@code easy}, {@code medium} and
 * {@code hard}, the baselines {@code random}, {@code longest-run}, {@code score-table} and {@code
 * threat}, and those of every {@link StrategyProvider}. Thread-safe.
 *
 * <p>The engine takes settings after a colon, as in {@code engine:threads=2,weights=FILE}, where
 * the file may be {@code none}, or {@code engine:evaluator=NAME} for one that {@link Evaluators}
 * finds. {@code mcts:network=NAME,weights=FILE} uses a {@link PolicyValueProvider}. A {@linkplain
 * #tunable tunable} strategy takes values, as in {@code mine:defence=0.8}, and its name may end in
 * {@code parameters=FILE} for those that it does not give. Any name may follow a {@linkplain
 * BookName book}, as in {@code book:FILE,then=easy}. A bad setting or file is an {@link
 * IllegalArgumentException}.
 */
public final class Strategies {
  private Strategies() {}

  /**
   * Returns a factory of new strategies, looking for providers with the context class loader.
   *
   * @throws IllegalArgumentException if no strategy, or more than one, has the name
   * @throws java.util.ServiceConfigurationError if a provider cannot be loaded
   */
  public static Supplier<Strategy> named(String name) {
    return named(name, Thread.currentThread().getContextClassLoader());
  }

  /**
   * Returns a factory of new strategies, looking for providers with the given class loader.
   *
   * @throws IllegalArgumentException if no strategy, or more than one, has the name
   * @throws java.util.ServiceConfigurationError if a provider cannot be loaded
   */
  public static Supplier<Strategy> named(String name, ClassLoader loader) {
    BookName book = BookName.parse(name).orElse(null);
    if (book != null) {
      return book.before(named(book.strategy(), loader));
    }
    if (Ascii.toLowerCase(name).startsWith("elo:")) {
      return Level.valueOf(name)::newStrategy;
    }
    Registry<Strategy> registry = registry(ServiceLoader.load(StrategyProvider.class, loader));
    if (registry.has(name)) {
      return registry.find(name);
    }
    NameWithSettings given = NameWithSettings.parse(name);
    if (given.isPlain() && !Ascii.toLowerCase(name).startsWith("engine:")) {
      return registry.find(name);
    }
    return tunable(name, loader)::newStrategy;
  }

  /**
   * Returns the engine, {@code mcts}, or a {@link TunableProvider} that the context class loader
   * finds. A parameter that the name sets is fixed, and so no longer listed. If the engine's
   * evaluator has parameters, only those are listed.
   *
   * @throws IllegalArgumentException if the name is not that of exactly one strategy with
   *     parameters
   * @throws java.util.ServiceConfigurationError if a provider cannot be loaded
   */
  public static TunableProvider tunable(String name) {
    return tunable(name, Thread.currentThread().getContextClassLoader());
  }

  /**
   * As {@link #tunable(String)}, looking for providers with the given class loader.
   *
   * @throws IllegalArgumentException if the name is not that of exactly one strategy with
   *     parameters
   * @throws java.util.ServiceConfigurationError if a provider cannot be loaded
   */
  public static TunableProvider tunable(String name, ClassLoader loader) {
    NameWithSettings given = NameWithSettings.parse(name);
    if (Ascii.toLowerCase(given.base()).startsWith("engine:")) {
      throw EngineSettings.noSetting(
          given.base().substring("engine:".length()), EngineParameters.DECLARED);
    }
    Registry<TunableProvider> registry = new Registry<>("strategy with parameters");
    registry.add(
        "engine", () -> EngineSettings.parse(given.isPlain() ? "engine" : name, given, loader));
    registry.add(
        "mcts", () -> TunableTreeSearch.parse(given.isPlain() ? "mcts" : name, given, loader));
    for (StrategyProvider provider : ServiceLoader.load(StrategyProvider.class, loader)) {
      if (provider instanceof TunableProvider tunable) {
        registry.add(
            tunable.name(),
            () -> given.isPlain() ? tunable : NamedTunable.of(name, given, tunable));
      }
    }
    return registry.find(given.base()).get();
  }

  /**
   * Returns the tree search {@code mcts} on your own policy and value. Its {@code newStrategy} gets
   * a source from the factory, and the strategy closes that source.
   */
  public static TunableProvider mcts(Supplier<? extends PolicyValueSource> sources) {
    return new TunableTreeSearch(sources);
  }

  /**
   * Returns every name that {@link #named(String)} knows, in lower case.
   *
   * @throws java.util.ServiceConfigurationError if a provider cannot be loaded
   */
  public static List<String> names() {
    return registry(ServiceLoader.load(StrategyProvider.class)).names();
  }

  private static Registry<Strategy> registry(Iterable<StrategyProvider> providers) {
    Registry<Strategy> registry = new Registry<>("strategy");
    registry.add("engine", Engine::create);
    registry.add("mcts", () -> mcts(PolicyValueSource::builtIn).newStrategy());
    for (Level level : Level.all()) {
      registry.add(level.toString(), level::newStrategy);
    }
    registry.add("easy", Level.EASY::newStrategy);
    registry.add("medium", Level.MEDIUM::newStrategy);
    registry.add("hard", Level.HARD::newStrategy);
    registry.add("random", RandomStrategy::new);
    registry.add("longest-run", LongestRunStrategy::new);
    registry.add("score-table", ScoreTableStrategy::new);
    registry.add("threat", ThreatStrategy::new);
    for (StrategyProvider provider : providers) {
      registry.add(provider.name(), provider::newStrategy);
    }
    return registry;
  }
}
