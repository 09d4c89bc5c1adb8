package dev.gomoku.arena.selfplay;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.gomoku.ai.BookName;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.protocol.OutsideBrain;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.fingerprint.StrategySource;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.arena.storage.RunIdentity;
import dev.gomoku.arena.storage.RunKind;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Plays a strategy against itself, and writes every position to {@code .npz} files of 100 games.
 * Immutable: each setting returns a new value.
 *
 * <pre>{@code
 * SelfPlay.named("mcts").games(10_000).limits(Limits.nodes(800)).writeTo(Path.of("data"));
 * }</pre>
 */
public final class SelfPlay {
  private static final Logger LOG = LoggerFactory.getLogger(SelfPlay.class);
  private static final int MOST_GAMES = 1_000_000_000;
  private static final int MOST_THREADS = 1024;

  /**
   * What a run's files hold, those of an earlier run that it resumed included.
   *
   * @param files the number of {@code .npz} files
   * @param games the games in them
   * @param positions the positions in them
   */
  public record Totals(int files, long games, long positions) {}

  private final SelfPlaySettings settings;

  private SelfPlay(SelfPlaySettings settings) {
    this.settings = settings;
  }

  /**
   * Plays a strategy of one's own. The factory is called once for each game, from several threads
   * at once. What it returns plays both sides, and is then closed.
   *
   * @param name tells this strategy from others when a run is resumed. Its code cannot be checked,
   *     so the result warns how many games came from the folder.
   */
  public static SelfPlay of(String name, Supplier<? extends Strategy> factory) {
    return new SelfPlay(
        new SelfPlaySettings(
            requireNonNull(name, "name"),
            StrategySource.UNKNOWN,
            requireNonNull(factory, "factory")));
  }

  /**
   * Plays a strategy that {@link Strategies#named(String)} finds, or an outside brain as {@code
   * cmd:} and its command line.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static SelfPlay named(String strategy) {
    return find(strategy, null);
  }

  /**
   * As {@link #named(String)}, looking for providers with the given class loader. If that is a
   * {@link java.net.URLClassLoader}, a resumed run notices when its jars or classes have changed.
   *
   * @throws IllegalArgumentException as that method does
   */
  public static SelfPlay named(String strategy, ClassLoader loader) {
    return find(strategy, requireNonNull(loader, "loader"));
  }

  private static SelfPlay find(String strategy, @Nullable ClassLoader plugins) {
    BookName book = BookName.parse(strategy).orElse(null);
    if (book != null) {
      SelfPlaySettings then = find(book.strategy(), plugins).settings;
      Supplier<Strategy> both = book.before(then.factory);
      return new SelfPlay(new SelfPlaySettings(strategy, then.source.after(book), both));
    }
    if (strategy.startsWith(StrategySource.COMMAND)) {
      return outsideBrain(strategy);
    }
    Supplier<Strategy> factory =
        plugins == null ? Strategies.named(strategy) : Strategies.named(strategy, plugins);
    return new SelfPlay(
        new SelfPlaySettings(strategy, StrategySource.ofName(strategy, plugins), factory));
  }

  private static SelfPlay outsideBrain(String strategy) {
    OutsideBrain.Builder brain =
        OutsideBrain.builder(strategy.substring(StrategySource.COMMAND.length()));
    return new SelfPlay(
        new SelfPlaySettings(strategy, StrategySource.ofCommand(brain.command()), brain::build));
  }

  /**
   * Sets the number of games, in all shards together. The default is 1,000.
   *
   * @throws IllegalArgumentException if it is not from 1 to a billion
   */
  public SelfPlay games(int games) {
    checkArgument(games >= 1 && games <= MOST_GAMES, "%s games: use 1 to a billion", games);
    return with(copy -> copy.games = games);
  }

  /** Sets the rules. The default is freestyle. */
  public SelfPlay rules(Rules rules) {
    return with(copy -> copy.rules = requireNonNull(rules, "rules"));
  }

  /** Sets the board. The default is 15 x 15. */
  public SelfPlay size(BoardSize size) {
    return with(copy -> copy.size = requireNonNull(size, "size"));
  }

  /**
   * Sets the limits for each move. The default is 2,000 nodes.
   *
   * @throws IllegalArgumentException if they limit nothing, or hold a game clock
   */
  public SelfPlay limits(Limits limits) {
    checkArgument(
        !limits.equals(Limits.none()) && limits.clockRemaining().isEmpty(),
        "self-play needs a limit for each move, not %s",
        limits);
    return with(copy -> copy.limits = limits);
  }

  /** Sets the seed, which varies the games. The default is 0. */
  public SelfPlay seed(long seed) {
    return with(copy -> copy.seed = seed);
  }

  /**
   * Sets how many games run at once. The default is the number of processors.
   *
   * @throws IllegalArgumentException if it is not from 1 to 1,024
   */
  public SelfPlay concurrency(int games) {
    checkArgument(
        games >= 1 && games <= MOST_THREADS, "a concurrency of %s: use 1 to 1,024", games);
    return with(copy -> copy.concurrency = games);
  }

  /** Writes only one shard's files. Together, the shards write the same files as a whole run. */
  public SelfPlay shard(Shard shard) {
    return with(copy -> copy.shard = requireNonNull(shard, "shard"));
  }

  /** Sets a listener for the share of the work that is done, called on the caller's thread. */
  public SelfPlay onProgress(DoubleConsumer listener) {
    return with(copy -> copy.progress = requireNonNull(listener, "listener"));
  }

  /**
   * Plays the games that the folder lacks. However this ends, the finished files stay.
   *
   * @throws IOException if the folder cannot be written, is in use, or holds games with another
   *     strategy, rule, size, limit or seed, or if a file behind the strategy has changed
   * @throws IllegalStateException if the strategy throws, or plays an illegal move
   */
  public WrittenArrays run(Path folder) throws IOException, InterruptedException {
    RunIdentity identity =
        new RunIdentity(
            RunKind.SELF_PLAY,
            RunIdentity.settingsOf(
                settings.name, settings.rules, settings.size, settings.limits, settings.seed),
            settings.source.fingerprints(settings.rules, settings.size, folder));
    try (RunFolder claimed = RunFolder.claim(folder, identity, settings.shard)) {
      return new SelfPlayRun(settings, new SelfPlayFolder(claimed, settings.size)).run();
    }
  }

  /**
   * As {@link #run}, for a caller that only wants the counts. Any warning goes to the log.
   *
   * @throws IOException as that method does
   */
  public Totals writeTo(Path folder) throws IOException, InterruptedException {
    WrittenArrays written = run(folder);
    written.warnings().forEach(warning -> LOG.warn("{}: {}", folder, warning));
    return written.totals();
  }

  private SelfPlay with(Consumer<SelfPlaySettings> change) {
    SelfPlaySettings copy = settings.copy();
    change.accept(copy);
    return new SelfPlay(copy);
  }
}
