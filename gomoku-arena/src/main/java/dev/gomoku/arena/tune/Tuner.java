package dev.gomoku.arena.tune;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.ai.TunableProvider;
import dev.gomoku.ai.players.parameters.ParameterValues;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.fingerprint.StrategySource;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.arena.storage.RunKind;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * Tunes a strategy's parameters by SPSA: it plays the strategy against itself with all of them a
 * little off, and moves them towards the winner's. Immutable: each setting returns a new tuner, and
 * refuses a bad value with {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * TuningResult tuned = Tuner.of(new MyProvider()).games(20_000).runIn(Path.of("tuning"));
 * }</pre>
 *
 * <p>Under node or depth limits the result is the same at any concurrency, and after any number of
 * interruptions. It is an estimate: confirm it by a match.
 */
public final class Tuner {
  private static final int MOST_GAMES = 1_000_000_000;
  private static final int MOST_THREADS = 512;

  private final TunerSettings settings;

  private Tuner(TunerSettings settings) {
    this.settings = settings;
  }

  /**
   * Returns a tuner with the default settings. The code of a provider of one's own cannot be
   * checked when a tuning is resumed, so the result warns how many games came from the folder.
   *
   * @throws IllegalArgumentException if the provider has no parameter, or two of one name
   */
  public static Tuner of(TunableProvider provider) {
    return of(
        provider,
        TunerSettings.isNamed(provider)
            ? StrategySource.ofName(provider.name(), null)
            : StrategySource.UNKNOWN);
  }

  /**
   * Returns a tuner of what {@link Strategies#tunable(String, ClassLoader)} finds. If the loader is
   * a {@link java.net.URLClassLoader}, a resumed tuning notices when its jars or classes have
   * changed.
   *
   * @throws IllegalArgumentException as that method does
   */
  public static Tuner named(String strategy, ClassLoader loader) {
    return of(Strategies.tunable(strategy, loader), StrategySource.ofName(strategy, loader));
  }

  private static Tuner of(TunableProvider provider, StrategySource source) {
    List<StrategyParameter> parameters = List.copyOf(provider.parameters());
    checkArgument(
        !ParameterValues.complete(parameters, Map.of()).isEmpty(),
        "%s has no parameters that are left to tune",
        provider.name());
    return new Tuner(new TunerSettings(provider, source, parameters));
  }

  /**
   * Sets the games in all shards together. Each shard rounds its part up to whole rounds of 64. The
   * default is 20,000.
   */
  public Tuner games(int games) {
    checkArgument(games >= 1 && games <= MOST_GAMES, "%s games: use 1 to a billion", games);
    return with(copy -> copy.games = games);
  }

  /** Sets the rules. The default is freestyle. */
  public Tuner rules(Rules rules) {
    return with(copy -> copy.rules = requireNonNull(rules, "rules"));
  }

  /** Sets the board. The default is 15 x 15. */
  public Tuner size(BoardSize size) {
    return with(copy -> copy.size = requireNonNull(size, "size"));
  }

  /** Sets the limits for each move, which may not be a game clock. The default is 5,000 nodes. */
  public Tuner limits(Limits limits) {
    checkArgument(
        !limits.equals(Limits.none()) && limits.clockRemaining().isEmpty(),
        "tuning needs a limit for each move, not %s",
        limits);
    return with(copy -> copy.limits = limits);
  }

  /** Sets the seed, which varies the games. The default is 0. */
  public Tuner seed(long seed) {
    return with(copy -> copy.seed = seed);
  }

  /**
   * Sets how many games run at once, of which 32 are of use. The default is the number of
   * processors.
   */
  public Tuner concurrency(int games) {
    checkArgument(
        games >= 1 && games <= MOST_THREADS, "the concurrency must be 1 to 512, not %s", games);
    return with(copy -> copy.concurrency = games);
  }

  /**
   * Plays one part of the games. Each shard tunes by itself, and {@link #merge} takes their mean.
   */
  public Tuner shard(Shard shard) {
    return with(copy -> copy.shard = requireNonNull(shard, "shard"));
  }

  /** Sets a listener for the share of the work that is done, called on the caller's thread. */
  public Tuner onProgress(DoubleConsumer listener) {
    return with(copy -> copy.progress = requireNonNull(listener, "listener"));
  }

  /**
   * Plays the games that the folder lacks, and writes the values that they lead to. However this
   * ends, the finished rounds stay.
   *
   * @throws IOException if the folder cannot be written, is in use or is damaged, or holds a tuning
   *     with another strategy, rule, size, limit, seed, or other names or ranges of parameters; if
   *     a file behind the strategy has changed; or if the file of values has been edited or holds a
   *     better result
   * @throws dev.gomoku.arena.MatchException if memory runs out, or the library's own code fails
   */
  public TuningResult runIn(Path folder) throws IOException, InterruptedException {
    return TuningRun.runIn(folder, settings);
  }

  /**
   * Takes the mean of all shards in a folder, finished or not, and writes it to {@code
   * tuned.properties} there. The result warns of the shards that are missing.
   *
   * @throws IOException if the folder holds no tuning with a finished round, holds a shard of
   *     another tuning, is damaged or cannot be written, or if the file has been edited or is from
   *     more games
   */
  public static TuningResult merge(Path folder) throws IOException {
    try (RunFolder run = RunFolder.open(folder, RunKind.TUNING)) {
      return new TuningFolder(run).merge();
    }
  }

  private Tuner with(Consumer<TunerSettings> change) {
    TunerSettings copy = settings.copy();
    change.accept(copy);
    return new Tuner(copy);
  }
}
