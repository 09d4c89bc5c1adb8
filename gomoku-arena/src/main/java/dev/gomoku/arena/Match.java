package dev.gomoku.arena;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.gomoku.ai.Limits;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.arena.planning.MatchFailure;
import dev.gomoku.arena.planning.MatchSettings;
import dev.gomoku.arena.refereeing.MatchRun;
import dev.gomoku.arena.stats.Sprt;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import dev.gomoku.core.opening.OpeningProtocol;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * A match between two or more entrants, ready to {@link #run}. Immutable: each setting returns a
 * new match, and refuses a bad value with {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * MatchResult result =
 *     Match.of(Entrant.of("mine", MyStrategy::new), Entrant.named("threat")).games(200).run();
 * }</pre>
 *
 * <p>Each opening is played from both sides and scored as a pair. A game depends on the settings
 * and its index alone, so under node or depth limits the result is the same at any concurrency.
 */
public final class Match {
  private static final int MAX_ENTRANTS = 100;
  private static final int MAX_GAMES = 1_000_000_000;
  private static final int MAX_CONCURRENCY = 512;
  private static final Duration LONGEST_WAIT = Duration.ofDays(365);

  private final MatchSettings settings;

  private Match(MatchSettings settings) {
    this.settings = settings;
  }

  /** Returns a match with the default settings. The result is told from the first one's side. */
  public static Match of(Entrant first, Entrant second, Entrant... more) {
    return of(Lists.asList(first, second, more));
  }

  /** Returns a match of 2 to 100 entrants. A name that repeats gets a number, as in "random #2". */
  public static Match of(List<Entrant> entrants) {
    checkArgument(
        entrants.size() >= 2 && entrants.size() <= MAX_ENTRANTS,
        "a match needs 2 to 100 entrants, not %s",
        entrants.size());
    return new Match(new MatchSettings(entrants.stream().map(Entrant::spec).toList()));
  }

  private Match with(Consumer<MatchSettings> change) {
    MatchSettings changed = settings.copy();
    change.accept(changed);
    return new Match(changed);
  }

  /**
   * Sets the games that each two opponents play, rounded up to whole pairs. The default is 100, or
   * 20,000 with an {@link #sprt}.
   */
  public Match games(int games) {
    checkArgument(games > 0 && games <= MAX_GAMES, "%s games: use 1 to a billion", games);
    return with(s -> s.games = games + games % 2);
  }

  /** Sets who plays whom. The default is a round robin. */
  public Match schedule(Schedule schedule) {
    return with(s -> s.schedule = requireNonNull(schedule, "schedule"));
  }

  /** Sets the rules. The default is freestyle. */
  public Match rules(Rules rules) {
    return with(s -> s.rules = requireNonNull(rules, "rules"));
  }

  /** Sets the board. The default is 15 x 15. */
  public Match size(BoardSize size) {
    return with(s -> s.size = requireNonNull(size, "size"));
  }

  /**
   * Sets the limits of each entrant that has none of its own. The default is 100 ms a move, except
   * that a {@linkplain Entrant#level level} has its own budget.
   */
  public Match limits(Limits limits) {
    return with(s -> s.limits = requireNonNull(limits, "limits"));
  }

  /** Sets the memory that each strategy may use for its tables. By default that is left to it. */
  public Match tableBytes(long bytes) {
    checkArgument(bytes >= 0, "the table size must not be negative: %s", bytes);
    return with(s -> s.tableBytes = bytes);
  }

  /**
   * Sets the openings, which are played in an order drawn from the seed. The default is the {@link
   * OpeningBook#shipped shipped book} or, where there is none, {@link OpeningBook#random random
   * ones}.
   */
  public Match openings(OpeningBook book) {
    return with(s -> s.book = requireNonNull(book, "book"));
  }

  /** Lets the entrants make the openings by a protocol. In a pair, each of them opens once. */
  public Match protocol(OpeningProtocol protocol) {
    return with(s -> s.protocol = requireNonNull(protocol, "protocol"));
  }

  /** Sets the seed of the openings' order and of the strategies' randomness. The default is 0. */
  public Match seed(long seed) {
    return with(s -> s.seed = seed);
  }

  /** Ends a match of two as soon as a test about the first entrant is decided. */
  public Match sprt(Sprt test) {
    checkArgument(
        settings.entrants.size() == 2,
        "an SPRT needs two entrants, not %s",
        settings.entrants.size());
    return with(s -> s.sprt = requireNonNull(test, "test"));
  }

  /** Sets how far a move may pass its time limit before it loses. The default is 250 ms. */
  public Match margin(Duration margin) {
    return with(s -> s.margin = checkWait(margin, Duration.ZERO, "margin"));
  }

  /**
   * Sets the time allowed for what has no time limit: making, preparing and closing a strategy, and
   * a move under node or depth limits. The default is one minute.
   */
  public Match timeout(Duration timeout) {
    return with(s -> s.timeout = checkWait(timeout, Duration.ofMillis(1), "timeout"));
  }

  private static Duration checkWait(Duration wait, Duration least, String name) {
    checkArgument(
        wait.compareTo(least) >= 0 && wait.compareTo(LONGEST_WAIT) <= 0,
        "the %s must be from %s ms to a year",
        name,
        least.toMillis());
    return wait;
  }

  /**
   * Sets how many games run at once. The default is the number of processors, divided by the
   * threads of an entrant that is named as in {@code engine:threads=2}.
   */
  public Match concurrency(int games) {
    checkArgument(
        games > 0 && games <= MAX_CONCURRENCY, "the concurrency must be 1 to 512, not %s", games);
    return with(s -> s.concurrency = games);
  }

  /**
   * Stores each finished game in a folder, and resumes from the games that are there. By default
   * nothing is stored.
   *
   * <p>More {@link #games} extend the stored match. The folder is refused if another setting has
   * changed, or a file behind an entrant that was {@linkplain Entrant#named(String) named}. The
   * code behind {@link Entrant#of} cannot be checked, so the result warns how many games came from
   * the folder.
   *
   * @see StoredMatch
   */
  public Match folder(Path folder) {
    return with(s -> s.folder = requireNonNull(folder, "folder"));
  }

  /** Plays one part of the match. A shard never stops early: an SPRT is judged when merging. */
  public Match shard(Shard shard) {
    return with(s -> s.shard = requireNonNull(shard, "shard"));
  }

  /**
   * Sets a listener for each game that counts, resumed ones included. It is called in the games'
   * order, one call at a time and from any thread. What it throws ends the run.
   */
  public Match onGame(Consumer<PlayedGame> listener) {
    return with(s -> s.onGame = requireNonNull(listener, "listener"));
  }

  /** Sets a listener for the result so far, called a few times a second on the running thread. */
  public Match onProgress(Consumer<MatchResult> listener) {
    return with(s -> s.onProgress = requireNonNull(listener, "listener"));
  }

  /**
   * Plays the match. A strategy's fault loses it the game, and the match goes on. An interrupt ends
   * the run with the result so far, and leaves the thread's flag set.
   *
   * @throws IllegalArgumentException if the settings do not fit together
   * @throws MatchException if the folder holds another match, is in use or is damaged, if an
   *     outside brain cannot be started, or cannot be told the rules or an opening, or if memory
   *     runs out or the library's own code fails, in which case the games under way do not count
   * @throws java.io.UncheckedIOException if the folder cannot be read or written
   */
  public MatchResult run() {
    try {
      return new MatchRun(
              settings, fixtures -> new Tally(fixtures, settings.shard, settings.onGame))
          .run();
    } catch (MatchFailure failure) {
      throw new MatchException(failure);
    }
  }
}
