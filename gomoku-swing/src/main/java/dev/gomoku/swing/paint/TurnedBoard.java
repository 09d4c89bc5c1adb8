package dev.gomoku.swing.paint;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Symmetry;
import java.util.Optional;

/**
 * A board as it lies on the screen. Unlike a position, one that is not square can be turned too.
 */
public record TurnedBoard(BoardSize size, Symmetry orientation) {
  private static final BoardSize SQUARE = BoardSize.square(BoardSize.MAX_SIDE);

  /** Returns how many lines run across the screen and down it. */
  public BoardSize shownSize() {
    boolean upright = onSquare(Cell.of(0, 0)).y() == onSquare(Cell.of(1, 0)).y();
    return upright ? size : new BoardSize(size.height(), size.width());
  }

  /** Returns a cell's column and row on the screen, from the bottom left. */
  public Cell shown(Cell cell) {
    Cell near = onSquare(Cell.of(0, 0));
    Cell far = onSquare(Cell.of(size.width() - 1, size.height() - 1));
    Cell image = onSquare(cell);
    return Cell.of(
        image.x() - Math.min(near.x(), far.x()), image.y() - Math.min(near.y(), far.y()));
  }

  /** Returns the cell in a column and a row of the screen, if the board has one there. */
  public Optional<Cell> cellAt(int column, int row) {
    TurnedBoard back = new TurnedBoard(shownSize(), orientation.inverse());
    return shownSize().cellAt(column, row).map(back::shown);
  }

  private Cell onSquare(Cell cell) {
    return orientation.apply(cell, SQUARE);
  }
}
