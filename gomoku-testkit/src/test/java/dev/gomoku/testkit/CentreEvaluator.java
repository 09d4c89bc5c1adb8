package dev.gomoku.testkit;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Evaluator;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;

/** An incremental evaluator that likes stones near the centre, right as it stands. */
class CentreEvaluator implements Evaluator {
  int blackLead;

  @Override
  public void reset(BoardView board) {
    blackLead = 0;
    for (Cell cell : board.size().cells()) {
      board.stoneAt(cell).ifPresent(side -> blackLead += worth(board, cell, side));
    }
  }

  @Override
  public void make(BoardView board, Cell cell, Side side) {
    blackLead += worth(board, cell, side);
  }

  @Override
  public void undo(BoardView board, Cell cell, Side side) {
    blackLead -= worth(board, cell, side);
  }

  @Override
  public int evaluate(BoardView board) {
    return board.toMove() == Side.BLACK ? blackLead : -blackLead;
  }

  private static int worth(BoardView board, Cell cell, Side side) {
    Cell centre = board.size().center();
    int nearness = 30 - Math.abs(cell.x() - centre.x()) - Math.abs(cell.y() - centre.y());
    return side == Side.BLACK ? nearness : -nearness;
  }
}
