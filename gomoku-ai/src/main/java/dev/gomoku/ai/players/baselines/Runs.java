package dev.gomoku.ai.players.baselines;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.Direction;

/** Counts runs cell by cell, for the baselines. */
public final class Runs {
  private Runs() {}

  /** The length of the side's run that ends just left of the cell. */
  public static int leftOf(Board board, Cell cell, Direction direction, Side side) {
    return count(board, cell, -direction.stepX, -direction.stepY, side);
  }

  /** The length of the side's run that starts just right of the cell. */
  public static int rightOf(Board board, Cell cell, Direction direction, Side side) {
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
