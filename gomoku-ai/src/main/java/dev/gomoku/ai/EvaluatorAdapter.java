package dev.gomoku.ai;

import dev.gomoku.ai.search.Evaluation;
import dev.gomoku.ai.search.ThreatEvaluation;
import dev.gomoku.ai.threat.ThreatBoard;

/** Presents the search's board to a user's evaluator, in the public types. */
final class EvaluatorAdapter implements Evaluation {
  private final Evaluator evaluator;
  private final BoardView view;
  private final Evaluation ordering;

  EvaluatorAdapter(Evaluator evaluator, ThreatBoard board) {
    this.evaluator = evaluator;
    this.view = new BoardView(board);
    this.ordering = new ThreatEvaluation(board);
  }

  @Override
  public void reset() {
    evaluator.reset(view);
  }

  @Override
  public void made(int cell) {
    evaluator.make(view, view.cellAt(cell), view.toMove().opponent());
  }

  @Override
  public void undone(int cell) {
    evaluator.undo(view, view.cellAt(cell), view.toMove());
  }

  @Override
  public int score() {
    return Math.max(-Score.MAX_ESTIMATE, Math.min(Score.MAX_ESTIMATE, evaluator.evaluate(view)));
  }

  @Override
  public void rank(int[] moves, int count, int[] ranks) {
    ordering.rank(moves, count, ranks);
  }

  @Override
  public boolean isQuick() {
    return false;
  }
}
