package dev.gomoku.ai;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;

/** Counts runs cell by cell, for the baselines. */
final class Runs {
  /** The four lines through a cell. Each steps to the right, or upwards in a column. */
  enum Direction {
    ROW(1, 0),
    COLUMN(0, 1),
    RISING(1, 1),
    FALLING(1, -1);

    final int stepX;
    final int stepY;

    Direction(int stepX, int stepY) {
      this.stepX = stepX;
      this.stepY = stepY;
    }
  }

  private Runs() {}

  /** The length of the side's run that ends just left of the cell. */
  static int leftOf(Board board, Cell cell, Direction direction, Side side) {
    return count(board, cell, -direction.stepX, -direction.stepY, side);
  }

  /** The length of the side's run that starts just right of the cell. */
  static int rightOf(Board board, Cell cell, Direction direction, Side side) {
    return count(board, cell, direction.stepX, direction.stepY, side);
  }

  private static int count(Board board, Cell from, int stepX, int stepY, Side side) {
    int length = 0;
    int x = from.x() + stepX;
    int y = from.y() + stepY;
    while (board.size().contains(x, y) && board.stoneAt(Cell.of(x, y)).orElse(null) == side) {
      length++;
      x += stepX;
      y += stepY;
    }
    return length;
  }
}
