package dev.gomoku.ai.search;

import dev.gomoku.ai.threat.Grid;
import dev.gomoku.ai.threat.ThreatBoard;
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
  public static List<Integer> list(ThreatBoard board, IntPredicate allowed, int wanted) {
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
    int[] rank = new int[grid.area()];
    for (int cell : near) {
      int distance =
          Math.abs(grid.x(cell) - grid.x(center)) + Math.abs(grid.y(cell) - grid.y(center));
      rank[cell] = (board.promise(cell, side) << 6) - distance;
    }
    near.sort((first, second) -> Integer.compare(rank[second], rank[first]));
    return near;
  }
}
