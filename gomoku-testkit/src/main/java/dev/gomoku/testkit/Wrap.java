package dev.gomoku.testkit;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The ways in which a wrong index lets a run leave the board and come back on the other side. */
enum Wrap {
  NEXT_ROW(true, true),
  SAME_ROW(true, false),
  NEXT_COLUMN(false, true),
  SAME_COLUMN(false, false);

  private final boolean sideways;
  private final boolean carries;

  Wrap(boolean sideways, boolean carries) {
    this.sideways = sideways;
    this.carries = carries;
  }

  static List<Wrap> leaving(ReferenceDirection direction) {
    return Stream.of(values())
        .filter(wrap -> (wrap.sideways ? direction.stepX : direction.stepY) != 0)
        .toList();
  }

  /** Returns the number of cells on the edge that the run crosses. */
  int exits(BoardSize size) {
    return sideways ? size.height() : size.width();
  }

  /** Returns a run that has {@code inside} cells up to the edge, which it crosses at an exit. */
  List<Cell> cells(BoardSize size, ReferenceDirection direction, int exit, int inside, int length) {
    int edgeX = sideways ? size.width() - 1 : exit;
    int edgeY = sideways ? exit : direction.stepY > 0 ? size.height() - 1 : 0;
    List<Cell> cells = new ArrayList<>();
    for (int point = 1 - inside; point <= length - inside; point++) {
      int x = edgeX + point * direction.stepX;
      int y = edgeY + point * direction.stepY;
      int carryX = carries && !sideways ? Math.floorDiv(y, size.height()) : 0;
      int carryY = carries && sideways ? Math.floorDiv(x, size.width()) : 0;
      cells.add(
          Cell.of(
              Math.floorMod(x + carryX, size.width()), Math.floorMod(y + carryY, size.height())));
    }
    return cells;
  }
}
