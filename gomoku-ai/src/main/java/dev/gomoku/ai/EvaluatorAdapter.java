package dev.gomoku.ai;

import dev.gomoku.ai.engine.board.NetworkOnDemand;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.evaluation.ThreatEvaluation;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.weights.NetworkCache;

/** Presents the search's board to a user's evaluator, in the public types. */
final class EvaluatorAdapter implements Evaluation {
  private final Evaluator evaluator;
  private final BoardView view;
  private final Grid grid;
  private final Evaluation network;
  private final Evaluation ordering;

  EvaluatorAdapter(Evaluator evaluator, ThreatBoard board, NetworkCache networks) {
    this.grid = board.grid();
    this.evaluator = evaluator;
    this.network = new NetworkOnDemand(board, networks);
    this.view = new BoardView(board, network::score);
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
  public int doubt() {
    return network.doubt();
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
