package dev.gomoku.ai.engine.search;

import com.google.common.primitives.Ints;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Lists the moves that are worth considering in a position. */
public final class RootMoves {
  private RootMoves() {}

  /**
   * Returns the legal, allowed cells near a stone or the centre, most promising first; or all of
   * them, if those are fewer than {@code wanted}.
   */
  public static List<Integer> list(
      ThreatBoard board, Evaluation evaluation, IntPredicate allowed, int wanted) {
    Grid grid = board.grid();
    int center = grid.indexOf(grid.size().center());
    int side = board.toMove();
    List<Integer> near = new ArrayList<>();
    List<Integer> far = new ArrayList<>();
    for (int cell = 0; cell < grid.area(); cell++) {
      if (board.isEmpty(cell) && allowed.test(cell) && !board.isForbidden(cell, side)) {
        boolean isNear = (board.candidates(cell >>> 6) >>> cell & 1) != 0 || cell == center;
        (isNear ? near : far).add(cell);
      }
    }
    if (near.size() < wanted) {
      near.addAll(far);
    }
    int[] cells = Ints.toArray(near);
    int[] ranks = new int[cells.length];
    evaluation.rank(cells, cells.length, ranks);
    int[] rank = new int[grid.area()];
    for (int i = 0; i < cells.length; i++) {
      int cell = cells[i];
      int distance =
          Math.abs(grid.x(cell) - grid.x(center)) + Math.abs(grid.y(cell) - grid.y(center));
      rank[cell] = (ranks[i] << 6) - distance;
    }
    near.sort((first, second) -> Integer.compare(rank[second], rank[first]));
    return near;
  }
}
