package dev.gomoku.core.records.tree;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import org.jspecify.annotations.Nullable;

/** A node's move and whether it is out of turn, as one small number. */
public final class MoveCodes {
  public static final int BITS = 16;

  private static final int NO_MOVE = 0;
  private static final int PASS = 1;
  private static final int FIRST_CELL = 2;

  /** Every move that is in turn has a code below this. */
  public static final int COUNT = FIRST_CELL + BoardSize.MAX_SIDE * BoardSize.MAX_SIDE;

  private static final int OUT_OF_TURN = 1 << (BITS - 1);

  private MoveCodes() {}

  public static int of(@Nullable Move move, boolean outOfTurn) {
    int code =
        move instanceof Cell cell ? FIRST_CELL + number(cell) : move == null ? NO_MOVE : PASS;
    return outOfTurn ? code | OUT_OF_TURN : code;
  }

  public static int of(Move move) {
    return of(move, false);
  }

  public static @Nullable Move move(int code) {
    int move = code & ~OUT_OF_TURN;
    return move >= FIRST_CELL ? cell(move - FIRST_CELL) : move == PASS ? Pass.PASS : null;
  }

  static boolean isOutOfTurn(int code) {
    return (code & OUT_OF_TURN) != 0;
  }

  static int number(Cell cell) {
    return cell.y() * BoardSize.MAX_SIDE + cell.x();
  }

  static Cell cell(int number) {
    return Cell.of(number % BoardSize.MAX_SIDE, number / BoardSize.MAX_SIDE);
  }
}
