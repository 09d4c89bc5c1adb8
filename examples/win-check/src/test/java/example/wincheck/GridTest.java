package example.wincheck;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import dev.gomoku.testkit.Placement;
import dev.gomoku.testkit.WinCheckContract;

class GridTest implements WinCheckContract {
  private static final int SIDE = 19;

  @Override
  public Rules rules() {
    return Rules.standard();
  }

  @Override
  public BoardSize size() {
    return BoardSize.square(SIDE);
  }

  @Override
  public boolean wins(Placement move) {
    Grid grid = new Grid(SIDE);
    int player = 1;
    for (Cell cell : move.earlierMoves()) {
      grid.place(cell.x(), cell.y(), player);
      player = 3 - player;
    }
    return grid.place(move.x(), move.y(), move.stone());
  }
}
