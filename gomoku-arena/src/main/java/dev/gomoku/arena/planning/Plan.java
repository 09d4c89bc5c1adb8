package dev.gomoku.arena.planning;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.gomoku.ai.Limits;
import dev.gomoku.arena.Schedule;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.arena.stats.Sprt;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The settings that decide a match's games, as its file stores them.
 *
 * @param games the games that each two opponents play
 * @param openings null under an opening protocol
 */
public record Plan(
    List<EntrantPlan> entrants,
    String rule,
    String size,
    Schedule schedule,
    int games,
    long seed,
    @Nullable BookPlan openings,
    @Nullable String protocol,
    @Nullable SprtPlan sprt,
    @Nullable Long tableBytes,
    long marginMillis,
    long timeoutMillis) {

  public record EntrantPlan(String name, String strategy, LimitsPlan limits) {
    public EntrantPlan {
      requireNonNull(name, "an entrant's name is missing");
      requireNonNull(limits, "an entrant's limits are missing");
    }
  }

  public record LimitsPlan(
      @Nullable Double timeMillis,
      @Nullable Double clockMillis,
      @Nullable Double incrementMillis,
      @Nullable Long nodes,
      @Nullable Integer depth) {

    public static LimitsPlan of(Limits limits) {
      return new LimitsPlan(
          limits.moveTime().map(LimitsPlan::millis).orElse(null),
          limits.clockRemaining().map(LimitsPlan::millis).orElse(null),
          limits.clockRemaining().map(clock -> millis(limits.clockIncrement())).orElse(null),
          limits.maxNodes().isPresent() ? limits.maxNodes().getAsLong() : null,
          limits.maxDepth().isPresent() ? limits.maxDepth().getAsInt() : null);
    }

    private static double millis(Duration time) {
      return Durations.nanos(time) / 1e6;
    }

    public Limits toLimits() {
      Limits limits = timeMillis == null ? Limits.none() : Limits.time(duration(timeMillis));
      if (clockMillis != null && incrementMillis != null) {
        limits = limits.withClock(duration(clockMillis), duration(incrementMillis));
      }
      limits = nodes == null ? limits : limits.withNodes(nodes);
      return depth == null ? limits : limits.withDepth(depth);
    }

    private static Duration duration(double millis) {
      return Duration.ofNanos(Math.round(millis * 1e6));
    }
  }

  /** A book is known by its content, since its file can lie elsewhere on each machine. */
  public record BookPlan(int count, String sha256) {
    public BookPlan {
      checkArgument(count > 0, "the book is empty");
    }

    public static BookPlan of(OpeningBook book) {
      Hasher hasher = Hashing.sha256().newHasher();
      book.openings().forEach(opening -> hasher.putString(opening + "\n", UTF_8));
      return new BookPlan(book.openings().size(), hasher.hash().toString());
    }

    public static String describe(long count) {
      return String.format(Locale.ROOT, "%,d opening%s", count, count == 1 ? "" : "s");
    }
  }

  public record SprtPlan(double elo0, double elo1, double alpha, double beta) {
    public static SprtPlan of(Sprt test) {
      return new SprtPlan(test.elo0(), test.elo1(), test.alpha(), test.beta());
    }

    public Sprt toSprt() {
      return Sprt.of(elo0, elo1).withErrorRates(alpha, beta);
    }
  }

  public Plan {
    checkArgument(entrants != null && entrants.size() >= 2, "there are fewer than two entrants");
    checkArgument(games > 0 && games % 2 == 0, "the games are not whole pairs");
    checkArgument(rule != null && size != null && schedule != null, "a setting is missing");
    entrants = List.copyOf(entrants);
    rule = Rules.parse(rule).id();
    size = BoardSize.parse(size).toString();
  }

  public static Plan of(MatchSettings settings, OpeningBook book) {
    return new Plan(
        entrantsOf(settings),
        settings.rules.id(),
        settings.size.toString(),
        settings.entrants.size() == 2 ? Schedule.ROUND_ROBIN : settings.schedule,
        settings.gamesPerPairing(),
        settings.seed,
        settings.protocol == null ? BookPlan.of(book) : null,
        settings.protocol == null ? null : settings.protocol.id(),
        settings.sprt == null ? null : SprtPlan.of(settings.sprt),
        settings.tableBytes,
        settings.margin.toMillis(),
        settings.timeout.toMillis());
  }

  private static List<EntrantPlan> entrantsOf(MatchSettings settings) {
    List<EntrantPlan> entrants = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (EntrantSpec entrant : settings.entrants) {
      String name = entrant.name();
      for (int number = 2; !taken.add(name); number++) {
        name = entrant.name() + " #" + number;
      }
      LimitsPlan limits = LimitsPlan.of(settings.limitsOf(entrants.size()));
      entrants.add(new EntrantPlan(name, entrant.strategyName(), limits));
    }
    return entrants;
  }

  public Plan withGames(int count) {
    return new Plan(
        entrants,
        rule,
        size,
        schedule,
        count,
        seed,
        openings,
        protocol,
        sprt,
        tableBytes,
        marginMillis,
        timeoutMillis);
  }

  public String nameOf(int entrant) {
    return entrants.get(entrant).name();
  }

  /** Returns the settings for people, without the entrants. */
  public String describe(long openingsUsed) {
    List<String> parts = new ArrayList<>();
    parts.add(rule + " on " + size);
    parts.add(openings == null ? protocol + " openings" : BookPlan.describe(openingsUsed));
    if (tableBytes != null) {
      parts.add("tables of " + new BigDecimal(tableBytes / 0x1p20).toPlainString() + " MB");
    }
    parts.add("seed " + seed);
    return String.join(", ", parts);
  }
}
