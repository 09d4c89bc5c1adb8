package dev.gomoku.ai.engine.board;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.evaluation.ThreatEvaluation;
import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.threat.Verdicts;

/** Turns the ranks of moves into probabilities. */
final class MovePriors {
  /** By how far a move ranks below the best: how likely it is beside that one. */
  private static final float[] ODDS = new float[16 * Coefficients.RANKS_PER_LOG_ODDS];

  static {
    for (int ranks = 0; ranks < ODDS.length; ranks++) {
      ODDS[ranks] = (float) StrictMath.exp(-ranks / (double) Coefficients.RANKS_PER_LOG_ODDS);
    }
  }

  private final ThreatBoard board;
  private final Evaluation network;
  private final Evaluation threats;
  private final int[] ranks;

  MovePriors(ThreatBoard board, Evaluation network) {
    this.board = board;
    this.network = network;
    this.threats = new ThreatEvaluation(board);
    this.ranks = new int[board.grid().area()];
  }

  void fill(int[] cells, int count, float[] priors) {
    if (count == 1) {
      priors[0] = 1;
      return;
    }
    (Verdicts.needsNoNetwork(board) ? threats : network).rank(cells, count, ranks);
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      best = Math.max(best, ranks[i]);
    }
    float sum = 0;
    for (int i = 0; i < count; i++) {
      priors[i] = ODDS[Math.min(best - ranks[i], ODDS.length - 1)];
      sum += priors[i];
    }
    for (int i = 0; i < count; i++) {
      priors[i] /= sum;
    }
  }
}
