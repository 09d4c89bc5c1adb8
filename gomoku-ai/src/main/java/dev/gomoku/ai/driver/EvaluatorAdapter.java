package dev.gomoku.ai.driver;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Evaluator;
import dev.gomoku.ai.evaluation.Evaluation;
import dev.gomoku.ai.evaluation.ScoreScale;
import dev.gomoku.ai.search.ThreatEvaluation;
import dev.gomoku.ai.threat.Grid;
import dev.gomoku.ai.threat.ThreatBoard;
import dev.gomoku.ai.weights.NetworkCache;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;

/** Presents the search's board to a user's evaluator, in the public types. */
public final class EvaluatorAdapter implements Evaluation {
  private final Evaluator evaluator;
  private final BoardView view;
  private final Grid grid;
  private final Evaluation network;
  private final Evaluation ordering;

  /** Takes what makes a view from the board and the network's score on it. */
  public EvaluatorAdapter(
      Evaluator evaluator,
      ThreatBoard board,
      NetworkCache networks,
      BiFunction<ThreatBoard, IntSupplier, BoardView> views) {
    this.grid = board.grid();
    this.evaluator = evaluator;
    this.network = new NetworkOnDemand(board, networks);
    this.view = views.apply(board, network::score);
    this.ordering = evaluator.usesNetworkPolicy() ? network : new ThreatEvaluation(board);
  }

  @Override
  public void reset() {
    network.reset();
    evaluator.reset(view);
  }

  @Override
  public void made(int cell) {
    network.made(cell);
    evaluator.make(view, grid.cellAt(cell), view.toMove().opponent());
  }

  @Override
  public void undone(int cell) {
    network.undone(cell);
    evaluator.undo(view, grid.cellAt(cell), view.toMove());
  }

  @Override
  public int score() {
    return ScoreScale.clampEstimate(evaluator.evaluate(view));
  }

  @Override
  public void rank(int[] moves, int count, int[] ranks) {
    ordering.rank(moves, count, ranks);
  }

  @Override
  public boolean ranksByNetwork() {
    return ordering.ranksByNetwork();
  }

  @Override
  public boolean isQuick() {
    return false;
  }
}
