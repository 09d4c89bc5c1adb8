package example.strategy;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.Threat;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;

/** Makes or spoils whatever would decide the game, and otherwise plays where both want to. */
public final class Pouncer implements Strategy {
  private static final double DECISIVE = 1e9;

  @Override
  public Move chooseMove(Position position, SearchContext context) {
    BoardView board = BoardView.of(position);
    return context.bestCell(cell -> worth(board, cell));
  }

  private static double worth(BoardView board, Cell cell) {
    Side me = board.toMove();
    Side other = me.opponent();
    // Of two equal threats ours comes first, since it is our move.
    int rank =
        Math.max(
            2 * urgency(board.threatAt(cell, me)), 2 * urgency(board.threatAt(cell, other)) - 1);
    Cell center = board.size().center();
    double distance = Math.hypot(cell.x() - center.x(), cell.y() - center.y());
    return rank * DECISIVE
        + board.moveScore(cell, me)
        + board.moveScore(cell, other)
        - distance / 100;
  }

  private static int urgency(Threat threat) {
    return switch (threat) {
      case FIVE -> 3;
      case OPEN_FOUR -> 2;
      case FOUR_THREE -> 1;
      default -> 0;
    };
  }
}
