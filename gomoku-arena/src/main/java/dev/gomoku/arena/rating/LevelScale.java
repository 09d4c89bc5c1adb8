package dev.gomoku.arena.rating;

import dev.gomoku.ai.Level;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.util.List;
import java.util.Map;

/** The levels' ratings, and how well they are known. */
final class LevelScale {
  static final Rules RULES = Rules.freestyle();
  static final BoardSize SIZE = BoardSize.square(15);
  static final Level BOTTOM = Level.of(1);

  /** A level's measured Elo over the one below, with its 95% interval. */
  record Step(int elo, int lower, int upper) {}

  /** From score-table, which is at 0. docs/performance.md has the matches. */
  static final List<Step> STEPS =
      List.of(
          new Step(26, -7, 59),
          new Step(162, 124, 201),
          new Step(230, 187, 275),
          new Step(235, 197, 276),
          new Step(203, 163, 244),
          new Step(292, 241, 348),
          new Step(280, 225, 338),
          new Step(230, 175, 289),
          new Step(237, 167, 313),
          new Step(250, 178, 329));

  private LevelScale() {}

  /**
   * Returns the 95% margin of a weighted mean of levels' ratings. A step's error moves all the
   * levels above it alike, so it does not average out.
   */
  static double marginOf(Map<Level, Double> weights) {
    double total = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    double above = 0;
    double margin = 0;
    for (int number = Level.STRONGEST.number(); number >= 1; number--) {
      Step step = STEPS.get(number - 1);
      above += weights.getOrDefault(Level.of(number), 0.0) / total;
      margin = Math.hypot(margin, above * (step.upper() - step.lower()) / 2);
    }
    return margin;
  }

  /** Returns the levels on both sides of a rating, the nearer first; one if it is off the scale. */
  static List<Level> around(double elo) {
    List<Level> below = Level.all().stream().filter(level -> level.elo() <= elo).toList();
    if (below.isEmpty() || below.contains(Level.STRONGEST)) {
      return List.of(below.isEmpty() ? BOTTOM : Level.STRONGEST);
    }
    Level lower = Level.of(below.size());
    Level upper = Level.of(below.size() + 1);
    return elo - lower.elo() <= upper.elo() - elo ? List.of(lower, upper) : List.of(upper, lower);
  }
}
