package dev.gomoku.ai.search;

import dev.gomoku.ai.budget.Budget;
import dev.gomoku.ai.evaluation.Evaluation;
import dev.gomoku.ai.evaluation.ScoreScale;
import dev.gomoku.ai.threat.ThreatBoard;
import org.jspecify.annotations.Nullable;

/** A search's way through the tree: each move is paid for, made, and told to the evaluation. */
final class SearchPath {
  static final long MIXER = 0x9E3779B97F4A7C15L;

  final ThreatBoard board;
  final Evaluation evaluation;
  final SearchShape shape;
  final Refinements refinements;
  private Budget budget = new Budget(0, 0, 0, () -> true);
  private final @Nullable ScoreCache cache;
  private long noiseKey;
  private int noiseBits;

  SearchPath(ThreatBoard board, Evaluation evaluation, SearchShape shape) {
    this.shape = shape;
    this.board = board;
    this.evaluation = evaluation;
    this.refinements = evaluation.ranksByNetwork() ? Refinements.FOR_NETWORK : Refinements.NONE;
    this.cache = evaluation.isWorthCaching() ? new ScoreCache() : null;
  }

  void start(Budget budget, long seed) {
    this.budget = budget;
    this.noiseKey = seed * MIXER;
    this.noiseBits =
        Tuning.noiseBits(board.grid().area() - board.emptyCount(), evaluation.ranksByNetwork());
    if (!evaluation.isQuick()) {
      budget.pollAtEveryNode();
    }
    if (cache != null) {
      cache.startSearch();
    }
    evaluation.reset();
  }

  /** Makes a move, unless the budget is spent. */
  boolean tryMake(int cell) {
    if (!budget.takeNode()) {
      return false;
    }
    board.make(cell);
    evaluation.made(cell);
    return true;
  }

  void undo() {
    int cell = board.lastMove();
    board.undo();
    evaluation.undone(cell);
  }

  boolean isStopped() {
    return budget.isSpent();
  }

  /** Scores the position, with a little noise by which seeds vary the games. */
  int evaluate() {
    int noise = (int) (((board.hash() ^ noiseKey) * MIXER) >> (Long.SIZE - noiseBits));
    int score = score() + noise;
    return ScoreScale.clampEstimate(score);
  }

  private int score() {
    if (cache == null) {
      return evaluation.score();
    }
    int score = cache.probe(board.hash());
    if (score == ScoreCache.MISS) {
      score = evaluation.score();
      cache.store(board.hash(), score);
    }
    return score;
  }
}
