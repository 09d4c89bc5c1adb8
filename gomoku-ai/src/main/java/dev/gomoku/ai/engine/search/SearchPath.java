package dev.gomoku.ai.engine.search;

import static dev.gomoku.ai.engine.Mixing.MIXER;

import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import org.jspecify.annotations.Nullable;

/** A search's way through the tree: each move is paid for, made, and told to the evaluation. */
final class SearchPath {

  /** The noise in a static score by the stones at the root: most where many moves are as good. */
  private static final int[] NOISE_BITS = {6, 6, 6, 5, 5, 5, 2};

  /** Up to so many stones, the noise doubles for the network, which has favourite openings. */
  private static final int LOUDER_NOISE_STONES = 2;

  final ThreatBoard board;
  final Evaluation evaluation;
  final SearchSettings settings;
  private Budget budget = new Budget(0, 0, 0, () -> true);
  private final @Nullable ScoreCache cache;
  private long noiseKey;
  private int noiseBits;
  private int doubt;

  SearchPath(ThreatBoard board, Evaluation evaluation, SearchSettings settings) {
    this.settings = evaluation.ranksByNetwork() ? settings : settings.withoutPolicy();
    this.board = board;
    this.evaluation = evaluation;
    this.cache = evaluation.isWorthCaching() ? new ScoreCache() : null;
  }

  void start(Budget budget, long seed) {
    this.budget = budget;
    this.noiseKey = seed * MIXER;
    this.noiseBits = noiseBits(board.grid().area() - board.emptyCount());
    if (!evaluation.isQuick()) {
      budget.pollAtEveryNode();
    }
    if (cache != null) {
      cache.startSearch();
    }
    evaluation.reset();
  }

  private int noiseBits(int stones) {
    int bits = NOISE_BITS[Math.min(stones, NOISE_BITS.length - 1)];
    return evaluation.ranksByNetwork() && stones <= LOUDER_NOISE_STONES ? bits + 1 : bits;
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

  long nodes() {
    return budget.nodes();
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

  /** By what factor the position of the latest {@link #evaluate} widens the margin of futility. */
  float doubtFactor() {
    return settings.doubtFactor(doubt);
  }

  private int score() {
    if (cache == null) {
      int score = evaluation.score();
      doubt = evaluation.doubt();
      return score;
    }
    int judgement = cache.probe(board.hash());
    if (judgement == ScoreCache.MISS) {
      judgement = ScoreCache.judgementOf(evaluation.score(), evaluation.doubt());
      cache.store(board.hash(), judgement);
    }
    doubt = ScoreCache.doubt(judgement);
    return ScoreCache.score(judgement);
  }
}
