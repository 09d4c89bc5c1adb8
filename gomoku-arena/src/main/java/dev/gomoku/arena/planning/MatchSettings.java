package dev.gomoku.arena.planning;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.ai.BookName;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.arena.Match;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.PlayedGame;
import dev.gomoku.arena.Schedule;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.books.BookEdition;
import dev.gomoku.arena.fingerprint.Fingerprint;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.arena.stats.Sprt;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import dev.gomoku.core.opening.OpeningProtocol;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@link Match}'s settings, with their defaults. Only a fresh {@link #copy} is ever changed. */
public final class MatchSettings implements Cloneable {
  public static final Limits DEFAULT_LIMITS = Limits.time(Duration.ofMillis(100));

  private static final Pattern ENGINE_THREADS =
      Pattern.compile("(?is)engine:(?:.*,)?threads=(\\d{1,9})(?:,.*)?");
  private static final int DEFAULT_GAMES = 100;
  private static final int DEFAULT_SPRT_GAMES = 20_000;

  public final List<EntrantSpec> entrants;
  public @Nullable Integer games;
  public Schedule schedule = Schedule.ROUND_ROBIN;
  public Rules rules = Rules.freestyle();
  public BoardSize size = BoardSize.DEFAULT;
  public @Nullable Limits limits;
  public @Nullable Long tableBytes;
  public @Nullable OpeningBook book;
  public @Nullable OpeningProtocol protocol;
  public long seed;
  public @Nullable Sprt sprt;
  public Duration margin = Duration.ofMillis(250);
  public Duration timeout = Duration.ofMinutes(1);
  public int concurrency;
  public @Nullable Path folder;
  public Shard shard = ShardRanges.WHOLE;
  public Consumer<PlayedGame> onGame = game -> {};
  public Consumer<MatchResult> onProgress = result -> {};

  public MatchSettings(List<EntrantSpec> entrants) {
    this.entrants = entrants;
    int threads = entrants.stream().mapToInt(MatchSettings::threadsOf).max().orElse(1);
    this.concurrency = Math.max(1, Runtime.getRuntime().availableProcessors() / threads);
  }

  private static int threadsOf(EntrantSpec entrant) {
    Matcher setting = ENGINE_THREADS.matcher(BookName.withoutBooks(entrant.strategyName()));
    return setting.matches() ? Math.max(1, Integer.parseInt(setting.group(1))) : 1;
  }

  public MatchSettings copy() {
    try {
      return (MatchSettings) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  int gamesPerPairing() {
    return games != null ? games : sprt == null ? DEFAULT_GAMES : DEFAULT_SPRT_GAMES;
  }

  public Limits limitsOf(int entrant) {
    EntrantSpec spec = entrants.get(entrant);
    boolean hasBudget =
        spec.kind() == EntrantSpec.Kind.BUILT_IN
            && LevelBudget.levelNamed(spec.strategyName()).isPresent();
    return spec.limits()
        .orElse(limits != null ? limits : hasBudget ? Limits.none() : DEFAULT_LIMITS);
  }

  /** Returns those of all the entrants, in order. What several share counts for each. */
  public List<Fingerprint> fingerprints(Path runFolder) throws IOException {
    List<Fingerprint> all = new ArrayList<>();
    for (EntrantSpec entrant : entrants) {
      all.addAll(entrant.source().fingerprints(rules, size, runFolder));
    }
    return all;
  }

  /** Returns the names of the entrants whose code has no fingerprint. */
  public List<String> unknownEntrants() {
    return entrants.stream()
        .filter(one -> !one.source().isKnown())
        .map(EntrantSpec::name)
        .distinct()
        .toList();
  }

  public GameConditions conditions() {
    GameConditions conditions = GameConditions.of(rules, size);
    return tableBytes == null ? conditions : conditions.withTableBytes(tableBytes);
  }

  /**
   * Returns the positions that games start from.
   *
   * @param edition the built-in books to take if neither a book nor a protocol is set
   * @throws IllegalArgumentException if the book or the protocol does not fit the rest
   */
  public OpeningBook startingPositions(BookEdition edition) {
    if (protocol != null) {
      checkArgument(book == null, "a match takes openings or an opening protocol, not both");
      return OpeningBook.of(List.of(protocol.start(rules, size).game()));
    }
    if (book == null) {
      return DefaultBooks.of(edition, rules, size, seed);
    }
    checkArgument(
        book.rules().equals(rules) && book.size().equals(size),
        "the openings are for %s on %s, and the match is %s on %s",
        book.rules().id(),
        book.size(),
        rules.id(),
        size);
    return book;
  }
}
