package dev.gomoku.ai.players.baselines;

import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.players.request.Requests;
import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.Direction;

/**
 * The baseline {@code longest-run}: the point with the longest run through it, of either colour.
 */
public final class LongestRunStrategy implements Strategy {
  @Override
  public Move chooseMove(Position position, SearchContext context) {
    return Requests.about(position, context).bestCell(cell -> longestRun(position.board(), cell));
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
