package dev.gomoku.ai.search;

import dev.gomoku.ai.threat.ThreatBoard;
import org.jspecify.annotations.Nullable;

/** A search's way through the tree: each move is paid for, made, and told to the evaluation. */
final class Walk {
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  final ThreatBoard board;
  private final @Nullable Evaluation custom;
  private Budget budget = new Budget(0, 0, 0, () -> true);
  private long noiseKey;
  private int noiseBits;

  /** Without a {@code custom} evaluation, {@link ThreatEvaluation} is used. */
  Walk(ThreatBoard board, @Nullable Evaluation custom) {
    this.board = board;
    this.custom = custom;
  }

  void start(Budget budget, long seed) {
    this.budget = budget;
    this.noiseKey = seed * MIXER;
    boolean opening = board.grid().area() - board.emptyCount() < Tuning.OPENING_STONES;
    this.noiseBits = opening ? Tuning.OPENING_NOISE_BITS : Tuning.NOISE_BITS;
    if (custom != null) {
      budget.pollAtEveryNode();
      custom.reset(board);
    }
  }

  /** Makes a move, unless the budget is spent. */
  boolean tryMake(int cell) {
    if (!budget.takeNode()) {
      return false;
    }
    board.make(cell);
    if (custom != null) {
      custom.made(cell);
    }
    return true;
  }

  void undo() {
    int cell = board.lastMove();
    board.undo();
    if (custom != null) {
      custom.undone(cell);
    }
  }

  boolean isStopped() {
    return budget.isSpent();
  }

  /** Scores the position, with a little noise by which seeds vary the games. */
  int evaluate() {
    int noise = (int) (((board.hash() ^ noiseKey) * MIXER) >> (Long.SIZE - noiseBits));
    int score = (custom == null ? ThreatEvaluation.of(board) : custom.score()) + noise;
    return Math.max(-Scores.MAX_ESTIMATE, Math.min(Scores.MAX_ESTIMATE, score));
  }
}
