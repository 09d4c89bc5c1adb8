package dev.gomoku.ai;

import dev.gomoku.ai.search.Evaluation;
import dev.gomoku.ai.threat.ThreatBoard;
import dev.gomoku.core.Cell;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Presents the search's board to a user's evaluator, in the public types. */
final class EvaluatorAdapter implements Evaluation {
  private final Evaluator evaluator;
  private @Nullable BoardView view;

  EvaluatorAdapter(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  @Override
  public void reset(ThreatBoard board) {
    view = new BoardView(board);
    evaluator.reset(view);
  }

  @Override
  public void made(int cell) {
    evaluator.make(view(), cellAt(cell), view().toMove().opponent());
  }

  @Override
  public void undone(int cell) {
    evaluator.undo(view(), cellAt(cell), view().toMove());
  }

  @Override
  public int score() {
    return Math.max(-Score.MAX_ESTIMATE, Math.min(Score.MAX_ESTIMATE, evaluator.evaluate(view())));
  }

  private Cell cellAt(int cell) {
    return view().cellAt(cell);
  }

  private BoardView view() {
    return Objects.requireNonNull(view, "the search resets its evaluation first");
  }
}
