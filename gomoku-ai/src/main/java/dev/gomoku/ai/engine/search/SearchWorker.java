package dev.gomoku.ai.engine.search;

import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.evaluation.ThreatEvaluation;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.threat.Verdicts;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What one thread searches with, under one rule and board size. */
public final class SearchWorker {
  private static final int MAX_PLIES = Node.MAX_PLY + 2 * QuickFourSearch.MAX_FOURS + 2;

  private final ThreatBoard board;
  private final SearchPath path;
  private final AlphaBeta alphaBeta;

  SearchWorker(
      Position position,
      Function<ThreatBoard, Evaluation> evaluations,
      SearchSettings settings,
      TranspositionTable table,
      Claims claims) {
    this.board = new ThreatBoard(position, MAX_PLIES);
    this.path = new SearchPath(board, evaluations.apply(board), settings);
    path.evaluation.ownBoard();
    this.alphaBeta = new AlphaBeta(path, table, claims);
  }

  boolean fits(Position position) {
    return board.fits(position);
  }

  /** Sets up a search of a position that is not over. */
  public Deepening start(
      Position position, Set<Cell> excluded, int lines, Budget budget, long seed) {
    return new Deepening(path, alphaBeta, setUp(position, excluded, lines, budget, seed), lines);
  }

  /** Sets up one step along a forced win, in a position that is not over. */
  public ProofWalk startWalk(Position position, Budget budget) {
    return new ProofWalk(path, alphaBeta, setUp(position, Set.of(), 1, budget, 0));
  }

  private List<Integer> setUp(
      Position position, Set<Cell> excluded, int lines, Budget budget, long seed) {
    Grid grid = board.grid();
    board.load(position);
    path.start(budget, seed);
    alphaBeta.start();
    return RootMoves.list(board, ordering(), cell -> !excluded.contains(grid.cellAt(cell)), lines);
  }

  private Evaluation ordering() {
    return Verdicts.needsNoNetwork(board) ? new ThreatEvaluation(board) : path.evaluation;
  }
}
