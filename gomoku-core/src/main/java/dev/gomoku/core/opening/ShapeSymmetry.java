package dev.gomoku.core.opening;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A rotation or reflection of the endless grid, about any point or axis. */
record ShapeSymmetry(boolean swapsAxes, int signX, int signY, int shiftX, int shiftY) {

  /** Returns the eight rotations and reflections that leave the point 0,0 where it is. */
  static List<ShapeSymmetry> aboutOrigin() {
    List<ShapeSymmetry> all = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      all.add(new ShapeSymmetry(i >= 4, i % 2 == 0 ? 1 : -1, i % 4 < 2 ? 1 : -1, 0, 0));
    }
    return all;
  }

  /** Returns the cell and its images under the symmetries of the stones, colours kept. */
  static Set<Cell> images(Board board, Cell cell) {
    Set<Cell> images = new TreeSet<>();
    images.add(cell);
    List<Cell> black = board.stones(Side.BLACK);
    List<Cell> white = board.stones(Side.WHITE);
    for (ShapeSymmetry turn : aboutOrigin()) {
      // A symmetry takes the first black stone to some black stone, which fixes the shift.
      for (Cell target : black) {
        ShapeSymmetry symmetry = turn.shiftedToMap(black.get(0), target);
        int x = symmetry.x(cell);
        int y = symmetry.y(cell);
        if (symmetry.keeps(black) && symmetry.keeps(white) && board.size().contains(x, y)) {
          images.add(Cell.of(x, y));
        }
      }
    }
    return images;
  }

  ShapeSymmetry shiftedToMap(Cell from, Cell to) {
    return new ShapeSymmetry(
        swapsAxes, signX, signY, shiftX + to.x() - x(from), shiftY + to.y() - y(from));
  }

  boolean maps(Cell from, Cell to) {
    return x(from) == to.x() && y(from) == to.y();
  }

  private boolean keeps(List<Cell> stones) {
    return stones.stream().allMatch(from -> stones.stream().anyMatch(to -> maps(from, to)));
  }

  private int x(Cell cell) {
    return signX * (swapsAxes ? cell.y() : cell.x()) + shiftX;
  }

  private int y(Cell cell) {
    return signY * (swapsAxes ? cell.x() : cell.y()) + shiftY;
  }
}
