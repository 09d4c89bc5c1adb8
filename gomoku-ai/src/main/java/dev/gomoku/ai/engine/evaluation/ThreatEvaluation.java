package dev.gomoku.ai.engine.evaluation;

import dev.gomoku.ai.engine.threat.ThreatBoard;

/** The evaluation that needs no weights: the sum of cell values, and who has the initiative. */
public final class ThreatEvaluation implements Evaluation {
  /** What having the move is worth. */
  private static final int TEMPO = 10;

  /** Half of what a typical move adds to its side's sum of cell values. */
  private static final int HALF_SWING = 60;

  /** What it is worth to have a fork ready that does not win by itself. */
  private static final int HOLDING_FORK = 60;

  private final ThreatBoard board;

  public ThreatEvaluation(ThreatBoard board) {
    this.board = board;
  }

  @Override
  public int score() {
    // Each stone swings the sum towards its side, so the mean over two plies is steadier.
    return (board.value() + board.valueBeforeLastMove()) / 2 + initiative(board);
  }

  @Override
  public int scoreOfPosition() {
    return ofPositionAlone(board);
  }

  @Override
  public void rank(int[] moves, int count, int[] ranks) {
    for (int i = 0; i < count; i++) {
      ranks[i] = board.promise(moves[i], board.toMove());
    }
  }

  /** Returns a score for the side to move that does not depend on the order of the moves. */
  public static int ofPositionAlone(ThreatBoard board) {
    int score = board.value() + HALF_SWING + initiative(board);
    return ScoreScale.clampEstimate(score);
  }

  private static int initiative(ThreatBoard board) {
    return TEMPO + (board.forks(board.toMove()) > 0 ? HOLDING_FORK : 0);
  }
}
