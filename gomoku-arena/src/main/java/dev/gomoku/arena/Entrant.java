package dev.gomoku.arena;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.gomoku.ai.BookName;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.protocol.OutsideBrain;
import dev.gomoku.arena.fingerprint.StrategySource;
import dev.gomoku.arena.planning.EntrantSpec;
import dev.gomoku.arena.planning.EntrantSpec.Kind;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A named strategy in a match, perhaps with limits of its own. Immutable. */
public final class Entrant {

  private static final String FOLDERS = "\\S*[/\\\\](?=\\S)";
  private static final Duration NEVER = Duration.ofDays(1_000);
  private static final int LONGEST_NAME = 1_000;

  private final String name;
  private final String strategyName;
  private final Kind kind;
  private final StrategySource source;
  private final Supplier<? extends Strategy> factory;
  private final @Nullable Limits limits;

  private Entrant(
      String name,
      String strategyName,
      Kind kind,
      StrategySource source,
      Supplier<? extends Strategy> factory,
      @Nullable Limits limits) {
    checkArgument(
        !name.isBlank() && name.length() <= LONGEST_NAME && UTF_8.newEncoder().canEncode(name),
        "an entrant's name must be text of 1 to 1,000 characters");
    this.name = name;
    this.strategyName = strategyName;
    this.kind = kind;
    this.source = source;
    this.factory = requireNonNull(factory, "factory");
    this.limits = limits;
  }

  /**
   * Enters a strategy of one's own. The factory is called for each game, from several threads at
   * once, and what it returns is closed after the game. So {@code () -> lambda} suits a strategy
   * without state, and {@code MyStrategy::new} any other.
   *
   * @throws IllegalArgumentException if the name is blank, or longer than 1,000 characters
   */
  public static Entrant of(String name, Supplier<? extends Strategy> factory) {
    return new Entrant(name, name, Kind.USERS_OWN, StrategySource.UNKNOWN, factory, null);
  }

  /**
   * Enters a strategy that {@link Strategies#named(String)} finds, or an outside brain as {@code
   * cmd:} and its command line. A brain goes by its command line without the folders.
   *
   * @throws IllegalArgumentException if there is no such strategy, or the command line is empty or
   *     has a quote that is not closed
   */
  public static Entrant named(String strategy) {
    return find(strategy, null);
  }

  /**
   * As {@link #named(String)}, looking for providers with the given class loader. If that is a
   * {@link java.net.URLClassLoader}, a stored match notices when its jars or classes change.
   *
   * @throws IllegalArgumentException as that method does
   */
  public static Entrant named(String strategy, ClassLoader loader) {
    return find(strategy, requireNonNull(loader, "loader"));
  }

  private static Entrant find(String strategy, @Nullable ClassLoader plugins) {
    BookName book = BookName.parse(strategy).orElse(null);
    if (book != null) {
      Entrant then = find(book.strategy(), plugins);
      Supplier<Strategy> both = book.before(then.factory);
      String name =
          Ascii.truncate(then.name + "+" + book.file().getFileName(), LONGEST_NAME, "...");
      return new Entrant(name, strategy, then.kind, then.source.after(book), both, null);
    }
    if (strategy.startsWith(StrategySource.COMMAND)) {
      return outsideBrain(strategy);
    }
    Supplier<Strategy> factory =
        plugins == null ? Strategies.named(strategy) : Strategies.named(strategy, plugins);
    Kind kind = StrategySource.isBuiltIn(strategy) ? Kind.BUILT_IN : Kind.USERS_OWN;
    return new Entrant(
        strategy, strategy, kind, StrategySource.ofName(strategy, plugins), factory, null);
  }

  private static Entrant outsideBrain(String strategy) {
    String command = strategy.substring(StrategySource.COMMAND.length());
    // The referee keeps the time, so the brain's own deadlines are put out of its way.
    OutsideBrain.Builder brain = OutsideBrain.builder(command).margin(NEVER).startTimeout(NEVER);
    String name = CharMatcher.anyOf("'\"").removeFrom(command).replaceAll(FOLDERS, "").strip();
    return new Entrant(
        Ascii.truncate(name, LONGEST_NAME, "..."),
        strategy,
        Kind.OUTSIDE_BRAIN,
        StrategySource.ofCommand(brain.command()),
        brain::build,
        null);
  }

  /**
   * Enters our engine at a level of play.
   *
   * @throws IllegalArgumentException if the level is not from 1 to 10
   */
  public static Entrant level(int level) {
    return named("level:" + level);
  }

  /**
   * Returns this entrant under another name.
   *
   * @throws IllegalArgumentException if the name is blank, or longer than 1,000 characters
   */
  public Entrant withName(String name) {
    return new Entrant(name, strategyName, kind, source, factory, limits);
  }

  /** Returns this entrant with limits that replace the match's. */
  public Entrant withLimits(Limits limits) {
    return new Entrant(name, strategyName, kind, source, factory, requireNonNull(limits, "limits"));
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the entrant's own limits, if it has any. */
  public Optional<Limits> limits() {
    return Optional.ofNullable(limits);
  }

  EntrantSpec spec() {
    return new EntrantSpec(name, strategyName, kind, source, factory, limits());
  }

  @Override
  public String toString() {
    return limits == null ? name : name + " (" + limits + ")";
  }
}
