package dev.gomoku.testkit;

import dev.gomoku.core.Overline;
import java.util.List;

/** A check that is handed a grid with the new stone on it. */
abstract class GridCheck extends Subject {
  static final List<int[]> LINES =
      List.of(new int[] {1, 0}, new int[] {0, 1}, new int[] {1, 1}, new int[] {1, -1});

  int[][] grid;
  int x;
  int y;
  int stone;
  int moves;
  boolean overlineWins;

  final void load(Placement move) {
    rules = move.before().rules();
    size = move.before().size();
    grid = move.gridAfter();
    x = move.x();
    y = move.y();
    stone = move.stone();
    moves = move.before().ply() + 1;
    overlineWins = rules.overline(move.side()) == Overline.WINS;
  }

  int at(int x, int y) {
    return size.contains(x, y) ? grid[x][y] : -1;
  }

  boolean isOwn(int other) {
    return other == stone;
  }
}
