package dev.gomoku.ai.engine.search;

import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.weights.BuiltInWeights;
import dev.gomoku.core.Position;
import java.util.Set;

/** Runs the engine's search on a position, and then tells what it thinks of any that it came by. */
public final class Scout {
  private final Searcher searcher = new Searcher(BuiltInWeights.NETWORKS::evaluationOf);
  private final long tableBytes;
  private boolean hasSearched;
  private long rootHash;
  private int rootMove;
  private int rootScore;

  public Scout(long tableBytes) {
    this.tableBytes = tableBytes;
  }

  public void forget() {
    hasSearched = false;
  }

  /**
   * Goes on with the search of a position, for so many more of the budget's nodes, or until it sees
   * a loss or a win in at most so many plies.
   */
  public void search(Position position, long hash, long nodes, int plies, Budget budget) {
    if (!hasSearched) {
      searcher.resetTable(tableBytes);
      searcher.expectThreads(1);
    }
    Budget share =
        new Budget(0, Budget.UNLIMITED, Math.min(nodes, budget.nodesLeft()), budget::hasEnded);
    Deepening search = searcher.worker(0, position).start(position, Set.of(), 1, share, 0);
    hasSearched = !search.best().isEmpty();
    rootHash = hash;
    boolean goesOn = hasSearched;
    while (goesOn) {
      goesOn = search.deepen() && !search.isFinished();
      RootMove best = search.best().get(0);
      rootMove = best.line()[0];
      rootScore = best.score();
      goesOn &=
          !ScoreScale.isDecided(rootScore) || (rootScore > 0 && ScoreScale.WIN - rootScore > plies);
    }
    budget.add(share.nodes());
  }

  /** Returns the score of the position that it searched, for the side to move. */
  public int score() {
    return hasSearched ? rootScore : 0;
  }

  /** Returns the best move that it saw in the board's position, or {@link Grid#NO_CELL}. */
  public int moveIn(ThreatBoard board) {
    if (!hasSearched) {
      return Grid.NO_CELL;
    }
    return board.hash() == rootHash ? rootMove : searcher.storedMove(board.hash());
  }

  /** Returns the score of a win or loss that it found for the side to move, or 0. */
  public int verdictOn(ThreatBoard board) {
    if (!hasSearched) {
      return 0;
    }
    int score = board.hash() == rootHash ? rootScore : searcher.storedVerdict(board.hash());
    return ScoreScale.isDecided(score) ? score : 0;
  }
}
