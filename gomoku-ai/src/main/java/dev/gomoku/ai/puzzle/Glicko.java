package dev.gomoku.ai.puzzle;

/** The arithmetic of one Glicko-2 rating period. In a browser its last digit may differ. */
final class Glicko {
  private static final double ELO_PER_LOG_ODDS = 400 / StrictMath.log(10);

  /** Glickman's tau: how readily the volatility changes. */
  private static final double VOLATILITY_FREEDOM = 0.5;

  /** The new volatility's square is sought within this many natural logarithms of the old one's. */
  private static final double SEARCH_WIDTH = 8;

  private static final int HALVINGS = 50;

  record Estimate(double rating, double deviation, double volatility) {}

  private final double rating;
  private final double variance;
  private final double volatility;

  /** How much the games tell about the rating: the inverse of Glickman's v. */
  private double information;

  /** The points beyond those expected, weighted by how well each opponent is known. */
  private double surplus;

  Glicko(double rating, double deviation, double volatility) {
    this.rating = rating;
    this.variance = square(deviation / ELO_PER_LOG_ODDS);
    this.volatility = volatility;
  }

  void add(double opponent, double opponentsDeviation, double score) {
    double weight = 1 / Math.sqrt(1 + 3 * square(opponentsDeviation / ELO_PER_LOG_ODDS / Math.PI));
    double expected = 1 / (1 + StrictMath.exp(weight * (opponent - rating) / ELO_PER_LOG_ODDS));
    information += square(weight) * expected * (1 - expected);
    surplus += weight * (score - expected);
  }

  Estimate end() {
    double nextVolatility = information == 0 ? volatility : likeliestVolatility();
    double nextVariance = 1 / (1 / (variance + square(nextVolatility)) + information);
    return new Estimate(
        rating + ELO_PER_LOG_ODDS * nextVariance * surplus,
        ELO_PER_LOG_ODDS * Math.sqrt(nextVariance),
        nextVolatility);
  }

  /** Finds by bisection where the likelihood of the volatility stops rising. */
  private double likeliestVolatility() {
    double before = 2 * StrictMath.log(volatility);
    double low = before - SEARCH_WIDTH;
    double high = before + SEARCH_WIDTH;
    for (int i = 0; i < HALVINGS; i++) {
      double middle = (low + high) / 2;
      double drift = StrictMath.exp(middle);
      double spread = 1 + (variance + drift) * information;
      double pullOfGames = drift * (square(surplus) - spread * information) / (2 * square(spread));
      if (pullOfGames > (middle - before) / square(VOLATILITY_FREEDOM)) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return StrictMath.exp(low / 2);
  }

  private static double square(double value) {
    return value * value;
  }
}
