package dev.gomoku.ai.engine.search;

import static dev.gomoku.ai.engine.threat.Grid.NO_CELL;

import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the next move of a forced win. It asks only whether a move keeps to the known length, which
 * the table of the search that found the win answers at once.
 */
public final class ProofWalk {
  private final SearchPath path;
  private final ThreatBoard board;
  private final AlphaBeta alphaBeta;
  private final List<Integer> cells;

  ProofWalk(SearchPath path, AlphaBeta alphaBeta, List<Integer> cells) {
    this.path = path;
    this.board = path.board;
    this.alphaBeta = alphaBeta;
    this.cells = cells;
  }

  /** Returns a move that wins within so many plies, unless the budget ends first. */
  public Optional<RootMove> findWin(int plies) {
    int five = board.find(board.toMove(), Kind.FIVE);
    if (five != NO_CELL) {
      return Optional.of(new RootMove(five, ScoreScale.winAt(1)));
    }
    int wanted = ScoreScale.winAt(plies);
    for (int depth = 1; depth <= plies; depth++) {
      for (int cell : cells) {
        int score = alphaBeta.searchMove(0, cell, 1, depth, 0, wanted - 1, wanted, false);
        if (path.isStopped()) {
          return Optional.empty();
        }
        if (score >= wanted) {
          return Optional.of(new RootMove(cell, score));
        }
      }
    }
    return Optional.empty();
  }

  /** For a side that loses within so many plies: returns the move that is seen to last longest. */
  public Optional<RootMove> findDefence(int plies) {
    int worst = ScoreScale.lossAt(plies);
    List<Integer> defences = defences();
    RootMove longest = null;
    for (int depth = 1; longest == null && depth <= plies; depth++) {
      for (int cell : defences) {
        int score = alphaBeta.searchMove(0, cell, 1, depth, 0, worst, worst + 1, false);
        if (path.isStopped()) {
          return Optional.empty();
        }
        if (score <= worst && (longest == null || score > longest.score)) {
          longest = new RootMove(cell, score);
        }
      }
    }
    return Optional.ofNullable(longest);
  }

  /** The moves that answer the threat; where none does, a block of one five, or else any move. */
  private List<Integer> defences() {
    Defences defences = new Defences(board);
    defences.narrow();
    List<Integer> answers = new ArrayList<>(cells);
    answers.removeIf(cell -> (defences.moves(cell >>> 6) >>> cell & 1) == 0);
    int five = board.find(board.toMove() ^ 1, Kind.FIVE);
    return !answers.isEmpty() ? answers : cells.contains(five) ? List.of(five) : cells;
  }
}
