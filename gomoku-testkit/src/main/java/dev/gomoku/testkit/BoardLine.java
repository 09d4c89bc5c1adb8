package dev.gomoku.testkit;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import java.util.ArrayList;
import java.util.List;

/** A whole row, column or diagonal of a board. */
record BoardLine(ReferenceDirection direction, List<Cell> cells) {
  /** Returns every line in one direction. */
  static List<BoardLine> all(BoardSize size, ReferenceDirection direction) {
    List<BoardLine> lines = new ArrayList<>();
    for (Cell first : size.cells()) {
      if (!size.contains(first.x() - direction.stepX, first.y() - direction.stepY)) {
        List<Cell> cells = new ArrayList<>();
        for (int x = first.x(), y = first.y();
            size.contains(x, y);
            x += direction.stepX, y += direction.stepY) {
          cells.add(Cell.of(x, y));
        }
        lines.add(new BoardLine(direction, cells));
      }
    }
    return lines;
  }

  /** Returns the middle one of the longest lines in a direction. */
  static BoardLine longest(BoardSize size, ReferenceDirection direction) {
    List<BoardLine> lines = all(size, direction);
    int most = lines.stream().mapToInt(BoardLine::length).max().orElseThrow();
    lines.removeIf(line -> line.length() < most);
    return lines.get(lines.size() / 2);
  }

  /** Returns every stretch of a number of cells on the board. */
  static List<BoardLine> stretches(BoardSize size, int length) {
    List<BoardLine> stretches = new ArrayList<>();
    for (ReferenceDirection direction : ReferenceDirection.values()) {
      for (BoardLine line : all(size, direction)) {
        for (int first = 0; first + length <= line.length(); first++) {
          stretches.add(new BoardLine(direction, line.cells.subList(first, first + length)));
        }
      }
    }
    return stretches;
  }

  int length() {
    return cells.size();
  }
}
