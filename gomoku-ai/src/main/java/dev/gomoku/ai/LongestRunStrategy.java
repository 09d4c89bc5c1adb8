package dev.gomoku.ai;

import dev.gomoku.ai.Runs.Direction;
import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;

/**
 * The baseline {@code longest-run}: the point with the longest run through it, of either colour.
 */
final class LongestRunStrategy implements Strategy {
  @Override
  public Move chooseMove(Position position, SearchContext context) {
    return context.bestCell(cell -> longestRun(position.board(), cell));
  }

  private static int longestRun(Board board, Cell cell) {
    int longest = 0;
    for (Side side : Side.values()) {
      for (Direction direction : Direction.values()) {
        int left = Runs.leftOf(board, cell, direction, side);
        int right = Runs.rightOf(board, cell, direction, side);
        longest = Math.max(longest, left + right);
      }
    }
    return longest;
  }
}
