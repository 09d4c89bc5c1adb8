package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.support.JsonInput;
import java.util.List;

/** A rotation or reflection that maps a board onto itself. */
public enum Symmetry {
  /** Leaves every cell where it is. */
  IDENTITY(false, false, false),
  /** A quarter turn anticlockwise. */
  ROTATE_90(true, true, false),
  /** A half turn. */
  ROTATE_180(false, true, true),
  /** A quarter turn clockwise. */
  ROTATE_270(true, false, true),
  /** Exchanges left and right. */
  FLIP_LEFT_RIGHT(false, true, false),
  /** Exchanges top and bottom. */
  FLIP_TOP_BOTTOM(false, false, true),
  /** Reflects in the diagonal through a1. */
  FLIP_DIAGONAL(true, false, false),
  /** Reflects in the diagonal through the top left corner. */
  FLIP_ANTIDIAGONAL(true, true, true);

  private final boolean swapsAxes;
  private final boolean mirrorsX;
  private final boolean mirrorsY;

  Symmetry(boolean swapsAxes, boolean mirrorsX, boolean mirrorsY) {
    this.swapsAxes = swapsAxes;
    this.mirrorsX = mirrorsX;
    this.mirrorsY = mirrorsY;
  }

  /** Returns the symmetries of a board: eight for a square, four for any other rectangle. */
  public static List<Symmetry> of(BoardSize size) {
    return size.isSquare()
        ? ImmutableList.copyOf(values())
        : ImmutableList.of(IDENTITY, ROTATE_180, FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM);
  }

  /**
   * Returns the cell that {@code cell} is mapped to.
   *
   * @throws IllegalArgumentException if the cell is off the board, or this is not a symmetry of it
   */
  public Cell apply(Cell cell, BoardSize size) {
    checkFits(size);
    if (!size.contains(cell)) {
      throw new IllegalArgumentException(cell + " is off the " + size + " board");
    }
    int x = swapsAxes ? cell.y() : cell.x();
    int y = swapsAxes ? cell.x() : cell.y();
    return Cell.of(mirrorsX ? size.width() - 1 - x : x, mirrorsY ? size.height() - 1 - y : y);
  }

  /** Returns the symmetry that undoes this one. */
  public Symmetry inverse() {
    return switch (this) {
      case ROTATE_90 -> ROTATE_270;
      case ROTATE_270 -> ROTATE_90;
      default -> this;
    };
  }

  /** Returns the symmetry that does this one first, and then another. */
  public Symmetry andThen(Symmetry next) {
    // Each symmetry takes this cell to another place.
    Cell probe = Cell.of(1, 0);
    BoardSize size = BoardSize.square(4);
    Cell image = next.apply(apply(probe, size), size);
    for (Symmetry both : values()) {
      if (both.apply(probe, size).equals(image)) {
        return both;
      }
    }
    throw new AssertionError("two symmetries always make one");
  }

  void checkFits(BoardSize size) {
    if (swapsAxes && !size.isSquare()) {
      throw new IllegalArgumentException(this + " needs a square board, not " + size);
    }
  }

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static Symmetry fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
