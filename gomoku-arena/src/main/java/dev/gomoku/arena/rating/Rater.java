package dev.gomoku.arena.rating;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.math.IntMath;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.arena.Entrant;
import dev.gomoku.arena.Match;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Schedule;
import dev.gomoku.arena.books.BookEdition;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.arena.planning.DefaultBooks;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds out how strong a strategy is, on the scale of the {@linkplain Level levels}. Immutable:
 * each setting returns a new rater, and refuses a bad value with {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * Rating rating = Rater.of(Entrant.of("mine", MyStrategy::new)).run();
 * }</pre>
 *
 * <p>A few short matches find the levels just below and above the strategy. A longer match against
 * those gives the rating.
 */
public final class Rater {
  /** The defaults, which a run changes by each setting in turn. */
  private static final class Choices {
    int games = 100;
    Rules rules = LevelScale.RULES;
    BoardSize size = LevelScale.SIZE;
    long seed;
    @Nullable Integer concurrency;
    @Nullable Path folder;
    Consumer<MatchResult> onProgress = soFar -> {};
  }

  private final Entrant entrant;
  private final Consumer<Choices> changes;

  private Rater(Entrant entrant, Consumer<Choices> changes) {
    this.entrant = requireNonNull(entrant, "entrant");
    this.changes = changes;
  }

  /**
   * Returns a rater with the default settings. The entrant plays under {@linkplain
   * Entrant#withLimits its own limits}, or else has 100 ms a move. The levels always have their own
   * budgets.
   */
  public static Rater of(Entrant entrant) {
    return new Rater(entrant, defaults -> {});
  }

  private Rater with(Consumer<Choices> change) {
    return new Rater(entrant, changes.andThen(change));
  }

  /**
   * Sets the games that the rating is taken from, rounded up to whole pairs against each level. The
   * default is 100. Finding the levels takes about 30 more.
   */
  public Rater games(int games) {
    checkArgument(games > 0, "%s games: use at least 1", games);
    return with(c -> c.games = games);
  }

  /** Sets the rules. The default is freestyle, on which the scale was measured. */
  public Rater rules(Rules rules) {
    requireNonNull(rules, "rules");
    return with(c -> c.rules = rules);
  }

  /** Sets the board. The default is 15 x 15, on which the scale was measured. */
  public Rater size(BoardSize size) {
    requireNonNull(size, "size");
    return with(c -> c.size = size);
  }

  /** Sets the seed of the openings' order and of the strategies' randomness. The default is 0. */
  public Rater seed(long seed) {
    return with(c -> c.seed = seed);
  }

  /** Sets how many games run at once. The default is the number of processors. */
  public Rater concurrency(int games) {
    checkArgument(games > 0, "the concurrency must be at least 1, not %s", games);
    return with(c -> c.concurrency = games);
  }

  /**
   * Stores each match in a folder inside this one, and resumes from the games that are there. The
   * {@link Rating#match} is in {@code match}. By default nothing is stored.
   */
  public Rater folder(Path folder) {
    requireNonNull(folder, "folder");
    return with(c -> c.folder = folder);
  }

  /** Sets a listener for the match that is under way, as {@link Match#onProgress} does. */
  public Rater onProgress(Consumer<MatchResult> listener) {
    requireNonNull(listener, "listener");
    return with(c -> c.onProgress = listener);
  }

  /**
   * Plays the games. A strategy's fault loses it the game, and is among the rating's warnings.
   *
   * @throws dev.gomoku.arena.MatchException as {@link Match#run} does
   * @throws java.io.UncheckedIOException if the folder cannot be read or written
   * @throws InterruptedException if the thread is interrupted; the stored games are kept
   */
  public Rating run() throws InterruptedException {
    Choices choices = new Choices();
    changes.accept(choices);
    LevelSearch search = new LevelSearch();
    List<MatchResult> probes = new ArrayList<>();
    for (Optional<Level> next = search.next(); next.isPresent(); next = search.next()) {
      MatchResult probe = probe(next.get(), choices);
      probes.add(probe);
      search.add(next.get(), probe.points().pairs());
    }
    List<Level> levels = search.nearby().stream().sorted().toList();
    int gamesEach = IntMath.divide(choices.games, levels.size(), RoundingMode.CEILING);
    MatchResult match = play(against(levels).games(gamesEach), choices.seed, "match", choices);
    return new Rating(levels, match, probes, choices.rules, choices.size);
  }

  /** On other openings than the rating's match, whose games must not repeat those that chose it. */
  private MatchResult probe(Level level, Choices choices) throws InterruptedException {
    Match match = against(List.of(level)).games(LevelSearch.GAMES_PER_LEVEL);
    return play(match, choices.seed - level.number(), "search-level-" + level.number(), choices);
  }

  private Match against(List<Level> levels) {
    List<Entrant> entrants = new ArrayList<>(List.of(entrant));
    levels.forEach(level -> entrants.add(Entrant.level(level.number()).withLimits(Limits.none())));
    return Match.of(entrants).schedule(Schedule.GAUNTLET);
  }

  private static MatchResult play(Match planned, long seed, String name, Choices choices)
      throws InterruptedException {
    // A more even book would stretch the ratings against the scale.
    OpeningBook book = DefaultBooks.of(BookEdition.FIRST, choices.rules, choices.size, seed);
    Match match =
        planned
            .rules(choices.rules)
            .size(choices.size)
            .openings(book)
            .seed(seed)
            .onProgress(choices.onProgress);
    match = choices.concurrency == null ? match : match.concurrency(choices.concurrency);
    match = choices.folder == null ? match : match.folder(choices.folder.resolve(name));
    MatchResult result = match.run();
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return result;
  }
}
