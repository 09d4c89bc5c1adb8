package dev.gomoku.ai.engine.evaluation;

/** The search's scale: points for the side to move, with wins and losses at its two ends. */
public final class ScoreScale {
  /** The score of having won at the root; each ply further off costs a point. */
  public static final int WIN = 30_000;

  public static final int MAX_ESTIMATE = 20_000;

  public static final int INFINITY = WIN + 1;

  // Fitted to self-play. It is above the network's own scale, as a search's scores are noisier.
  private static final double POINTS_PER_LOG_ODDS = 230;

  private ScoreScale() {}

  /** Returns the expected result of an estimate, from 0 to 1. */
  public static double winChance(int points) {
    return 1 / (1 + StrictMath.exp(-points / POINTS_PER_LOG_ODDS));
  }

  public static int ofWinChance(double chance) {
    return (int) Math.rint(POINTS_PER_LOG_ODDS * StrictMath.log(chance / (1 - chance)));
  }

  public static int winAt(int ply) {
    return WIN - ply;
  }

  public static int lossAt(int ply) {
    return ply - WIN;
  }

  /** Turns a non-zero verdict on the node at {@code ply} into its score. */
  public static int ofVerdict(int verdict, int ply) {
    return verdict > 0 ? winAt(ply + verdict) : lossAt(ply - verdict);
  }

  /** Keeps an estimate from passing for a win or a loss. */
  public static int clampEstimate(int points) {
    return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, points));
  }

  public static boolean isWin(int score) {
    return score > MAX_ESTIMATE;
  }

  public static boolean isLoss(int score) {
    return score < -MAX_ESTIMATE;
  }

  public static boolean isDecided(int score) {
    return Math.abs(score) > MAX_ESTIMATE;
  }

  /** Counts a win or loss from a point {@code plies} further down the line. */
  public static int advance(int score, int plies) {
    return isWin(score) ? score + plies : isLoss(score) ? score - plies : score;
  }
}
