package dev.gomoku.ai.players.baselines;

import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.players.request.Requests;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.Direction;

/**
 * The baseline {@code score-table}: scores each run, of either colour, by the length that one more
 * stone gives it (30 for three, 40 for four, 50 for five), plus 2 at its left end, 1 at its right
 * end and 0 in a gap. It plays the best point, its own first on a tie, and at random without one.
 */
public final class ScoreTableStrategy implements Strategy {
  private static final int PER_STONE = 10;
  private static final int SHORTEST_SCORED = 3;

  @Override
  public Move chooseMove(Position position, SearchContext context) {
    Side own = position.toMove();
    return Requests.about(position, context)
        .bestCell(
            cell -> {
              // A five of its own ends the game, whichever end the opponent's four is open at.
              if (position.rules().winsAt(position.board(), cell, own)) {
                return Integer.MAX_VALUE;
              }
              int attack = score(position, cell, own);
              int defence = score(position, cell, own.opponent());
              return 2 * Math.max(attack, defence) + (attack >= defence ? 1 : 0);
            });
  }

  /** A run closed at both ends has no empty point to be scored at, and so is ignored. */
  private static int score(Position position, Cell cell, Side side) {
    int best = 0;
    for (Direction direction : Direction.values()) {
      int left = Runs.leftOf(position.board(), cell, direction, side);
      int right = Runs.rightOf(position.board(), cell, direction, side);
      int length = Math.min(left + 1 + right, position.rules().runLength());
      if (length >= SHORTEST_SCORED) {
        best = Math.max(best, PER_STONE * length + (left == 0 ? 2 : right == 0 ? 1 : 0));
      }
    }
    return best;
  }
}
