package dev.gomoku.arena.rating;

import dev.gomoku.ai.Level;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.stats.PairCounts;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import dev.gomoku.core.support.Printable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * A strategy's strength in Elo, on the scale of the {@linkplain Level levels}, where the baseline
 * {@code score-table} is at 0. Immutable.
 */
public final class Rating {
  private final List<Level> levels;
  private final MatchResult match;
  private final ScaleFit fit;
  private final List<String> warnings;

  Rating(
      List<Level> levels,
      MatchResult match,
      List<MatchResult> search,
      Rules rules,
      BoardSize size) {
    Map<Level, PairCounts> results = new HashMap<>();
    for (int i = 0; i < levels.size(); i++) {
      results.put(levels.get(i), match.pairings().get(i).points().pairs());
    }
    this.levels = levels;
    this.match = match;
    this.fit = new ScaleFit(results);
    List<String> all = scaleWarnings(rules, size);
    all.addAll(match.warnings());
    all.addAll(faultsOnlyIn(search));
    this.warnings = List.copyOf(all);
  }

  private List<String> scaleWarnings(Rules rules, BoardSize size) {
    List<String> found = new ArrayList<>();
    if (isAboveScale() || isBelowScale()) {
      Level end = isAboveScale() ? Level.STRONGEST : LevelScale.BOTTOM;
      found.add(
          "%s is %s level (%s, rated %d), where the scale ends. %s"
              .formatted(
                  name(),
                  isAboveScale() ? "above the top" : "below the bottom",
                  end,
                  end.elo(),
                  elo().isPresent() ? "Its rating is extrapolated." : "Only a bound is known."));
    }
    if (!rules.equals(LevelScale.RULES) || !size.equals(LevelScale.SIZE)) {
      found.add(
          ("The scale was measured in %s on %s, not in %s on %s, where the levels may lie closer or"
                  + " further apart. The interval does not allow for that.")
              .formatted(LevelScale.RULES.id(), LevelScale.SIZE, rules.id(), size));
    }
    return found;
  }

  /** A rare fault may show only in the games that do not count. */
  private List<String> faultsOnlyIn(List<MatchResult> search) {
    return search.stream()
        .flatMap(probe -> probe.standings().get(0).warnings().stream())
        .limit(match.standings().get(0).warnings().isEmpty() ? 1 : 0)
        .map(warning -> "While the levels were being found, " + warning)
        .toList();
  }

  /** Returns a level's rating, which is measured in freestyle on 15 x 15. */
  public static int eloOf(Level level) {
    return level.elo();
  }

  /** Returns the rating; nothing if the strategy won every game, or lost every game. */
  public OptionalDouble elo() {
    return fit.estimate();
  }

  /** Returns the lower end of the 95% interval; nothing if every game was lost. */
  public OptionalDouble lower() {
    return fit.lower();
  }

  /** Returns the upper end of the 95% interval; nothing if every game was won. */
  public OptionalDouble upper() {
    return fit.upper();
  }

  /**
   * Returns the 95% margin of the levels' own ratings at this point of the scale. The interval
   * includes it, and no number of games makes the interval narrower than that.
   */
  public double scaleMargin() {
    return fit.scaleMargin();
  }

  /** Tells whether the rating is above level 10's, or the strategy won every game against it. */
  public boolean isAboveScale() {
    return elo().isPresent()
        ? whole(elo()) > Level.STRONGEST.elo()
        : upper().isEmpty() && levels.contains(Level.STRONGEST);
  }

  /** Tells whether the rating is below level 1's, or the strategy lost every game against it. */
  public boolean isBelowScale() {
    return elo().isPresent()
        ? whole(elo()) < LevelScale.BOTTOM.elo()
        : lower().isEmpty() && levels.contains(LevelScale.BOTTOM);
  }

  /** Returns the one or two levels that the rating is taken from, in the order of the match. */
  public List<Level> levels() {
    return levels;
  }

  /** Returns the match against those levels, in which the strategy is the first entrant. */
  public MatchResult match() {
    return match;
  }

  /**
   * Returns what a reader of the rating should know, as English sentences: that it lies off the
   * scale, that the scale is for other rules or another board, and the match's warnings.
   */
  public List<String> warnings() {
    return warnings;
  }

  private String name() {
    return Printable.oneLine(match.standings().get(0).name());
  }

  /** Returns text such as "640 Elo (530 to 750)" or "at least 2200 Elo". */
  public String figures() {
    if (elo().isPresent()) {
      return whole(elo()) + " Elo (" + whole(lower()) + " to " + whole(upper()) + ")";
    }
    return (lower().isPresent() ? "at least " + whole(lower()) : "at most " + whole(upper()))
        + " Elo";
  }

  /** Returns text such as "mine: 640 Elo (530 to 750)", and a line for each warning. */
  @Override
  public String toString() {
    return name()
        + ": "
        + figures()
        + warnings.stream().map(text -> "\nWarning: " + text).collect(Collectors.joining());
  }

  private static long whole(OptionalDouble elo) {
    return Math.round(elo.orElseThrow());
  }
}
