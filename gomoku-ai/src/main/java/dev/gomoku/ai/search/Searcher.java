package dev.gomoku.ai.search;

import dev.gomoku.ai.threat.Grid;
import dev.gomoku.ai.threat.ThreatBoard;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The memory that one engine's searches work in. For one thread at a time. */
public final class Searcher {
  private static final int MAX_PLIES = Tuning.MAX_PLY + 2 * Tuning.MAX_FOURS + 2;

  private record Parts(Walk walk, AlphaBeta alphaBeta) {}

  private final TranspositionTable table = new TranspositionTable();
  private final @Nullable Evaluation evaluation;
  private @Nullable Parts parts;

  /** Without an evaluation, our own is used. */
  public Searcher(@Nullable Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  /** Lets the next search use the table as it is, if it is over half the size that is wanted. */
  public void reuseTable(long wantedBytes, long maxBytes) {
    table.reuse(Math.min(wantedBytes, maxBytes), maxBytes);
  }

  /** Lets the next search use an empty table of this size. */
  public void resetTable(long bytes) {
    table.reset(bytes);
  }

  public void clearTable() {
    table.clear();
  }

  /** Gives up the memory until the next search. */
  public void release() {
    table.release();
    parts = null;
  }

  /** Sets up a search of a position that is not over. */
  public Deepening start(
      Position position, Set<Cell> excluded, int lines, Budget budget, long seed) {
    Parts current = partsFor(position);
    ThreatBoard board = current.walk().board;
    Grid grid = board.grid();
    board.load(position);
    current.walk().start(budget, seed);
    current.alphaBeta().start();
    List<Integer> cells =
        RootMoves.list(board, cell -> !excluded.contains(grid.cellAt(cell)), lines);
    return new Deepening(current.walk(), current.alphaBeta(), cells, lines);
  }

  private Parts partsFor(Position position) {
    if (parts == null || !parts.walk().board.fits(position)) {
      if (parts != null) {
        table.clear();
      }
      Walk walk = new Walk(new ThreatBoard(position, MAX_PLIES), evaluation);
      parts = new Parts(walk, new AlphaBeta(walk, table));
    }
    return parts;
  }
}
