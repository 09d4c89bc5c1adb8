package dev.gomoku.arena.rating;

import dev.gomoku.ai.Level;
import dev.gomoku.arena.stats.Elo;
import dev.gomoku.arena.stats.PairCounts;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.DoublePredicate;

/** The rating that best explains one player's games against levels of known rating. */
final class ScaleFit {
  /** Half the square of the normal quantile: the log-likelihood that a 95% interval gives up. */
  private static final double LOSS_AT_95 = 1.959964 * 1.959964 / 2;

  // So far from every level that no number of games tells them from infinity.
  private static final double LOWEST = -6_000;
  private static final double HIGHEST = 8_000;
  private static final int BISECTIONS = 30;

  private final Map<Level, PairCounts> results;
  private final double games;
  private final double points;

  /** Takes at least one pair against each level. */
  ScaleFit(Map<Level, PairCounts> results) {
    this.results = new TreeMap<>(results);
    this.games = this.results.values().stream().mapToDouble(ScaleFit::games).sum();
    this.points = this.results.values().stream().mapToDouble(ScaleFit::points).sum();
  }

  private static double games(PairCounts pairs) {
    return 2.0 * pairs.total();
  }

  private static double points(PairCounts pairs) {
    return games(pairs) * pairs.score();
  }

  /** Returns nothing if every game was won, or every game lost. */
  OptionalDouble estimate() {
    return points == 0 || points == games ? OptionalDouble.empty() : OptionalDouble.of(likeliest());
  }

  /** Returns a rating even after a sweep, as if there had been one more game, a draw. */
  double guess() {
    return ratingThatScores((points + 0.5) / (games + 1) * games);
  }

  private double likeliest() {
    return ratingThatScores(points);
  }

  OptionalDouble lower() {
    return points == 0 ? OptionalDouble.empty() : OptionalDouble.of(intervalEnd(LOWEST));
  }

  OptionalDouble upper() {
    return points == games ? OptionalDouble.empty() : OptionalDouble.of(intervalEnd(HIGHEST));
  }

  /** Returns the 95% margin that the levels' own ratings add. */
  double scaleMargin() {
    double elo = guess();
    Map<Level, Double> information = new TreeMap<>();
    results.forEach(
        (level, pairs) ->
            information.put(
                level, games(pairs) * expected(elo, level) * (1 - expected(elo, level))));
    return LevelScale.marginOf(information);
  }

  /** The errors of the games and of the scale are independent. A sweep has only a bound to move. */
  private double intervalEnd(double outside) {
    double best = likeliest();
    double floor = logLikelihood(best) - LOSS_AT_95;
    double end = lastThatHolds(best, outside, elo -> logLikelihood(elo) >= floor);
    double from = estimate().orElse(end);
    return from + Math.copySign(Math.hypot(end - from, scaleMargin()), outside);
  }

  private double ratingThatScores(double wanted) {
    return lastThatHolds(LOWEST, HIGHEST, elo -> expectedPoints(elo) < wanted);
  }

  private static double lastThatHolds(double holds, double fails, DoublePredicate test) {
    for (int step = 0; step < BISECTIONS; step++) {
      double middle = (holds + fails) / 2;
      if (test.test(middle)) {
        holds = middle;
      } else {
        fails = middle;
      }
    }
    return holds;
  }

  private double expectedPoints(double elo) {
    return results.entrySet().stream()
        .mapToDouble(met -> games(met.getValue()) * expected(elo, met.getKey()))
        .sum();
  }

  /** Takes the games as independent, which errs to the wide side with draws or uneven openings. */
  private double logLikelihood(double elo) {
    double sum = 0;
    for (Map.Entry<Level, PairCounts> met : results.entrySet()) {
      double lead = elo - met.getKey().elo();
      double won = points(met.getValue());
      sum += won * StrictMath.log(Elo.expectedScore(lead));
      sum += (games(met.getValue()) - won) * StrictMath.log(Elo.expectedScore(-lead));
    }
    return sum;
  }

  private static double expected(double elo, Level level) {
    return Elo.expectedScore(elo - level.elo());
  }
}
