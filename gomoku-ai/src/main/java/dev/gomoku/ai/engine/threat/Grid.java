package dev.gomoku.ai.engine.threat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.support.Direction;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * The cells of one board size as numbers, {@code y * width + x}, and the lines through them. A set
 * of cells is {@link #words} longs with a bit for each. Never changed once made.
 */
public final class Grid {
  public static final int DIRECTIONS = 4;

  /** Stands for no cell. It fits in {@link #CELL_BITS}, as every cell does. */
  public static final int NO_CELL = 1023;

  public static final int CELL_BITS = 10;

  private static final int NEAR_SQUARE = 2;
  private static final int NEAR_ALONG_LINE = 3;
  private static final ConcurrentMap<BoardSize, Grid> BY_SIZE = new ConcurrentHashMap<>();

  private final BoardSize size;
  private final int[] steps = new int[DIRECTIONS];
  private final int[] places;
  private final int words;
  private final long[] neighbourhoods;
  private final long[] wideNeighbourhoods;

  public static Grid of(BoardSize size) {
    return BY_SIZE.computeIfAbsent(size, Grid::new);
  }

  private Grid(BoardSize size) {
    this.size = size;
    this.words = (size.area() + Long.SIZE - 1) / Long.SIZE;
    this.places = new int[size.area() * DIRECTIONS];
    this.neighbourhoods = new long[size.area() * words];
    this.wideNeighbourhoods = new long[neighbourhoods.length];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      steps[direction] =
          Direction.numbered(direction).stepY * size.width() + Direction.numbered(direction).stepX;
    }
    for (int cell = 0; cell < size.area(); cell++) {
      findPlaces(cell);
      findNeighbourhood(cell, NEAR_ALONG_LINE, neighbourhoods);
      findNeighbourhood(cell, NEAR_ALONG_LINE + 1, wideNeighbourhoods);
    }
  }

  private void findPlaces(int cell) {
    int x = x(cell);
    int y = y(cell);
    int[] lines = {y, x, x - y + size.height() - 1, x + y};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int along = Direction.numbered(direction).stepX == 0 ? y : x;
      places[cell * DIRECTIONS + direction] =
          Lines.place(direction * Lines.PER_DIRECTION + lines[direction], along);
    }
  }

  private void findNeighbourhood(int cell, int alongLine, long[] sets) {
    for (int dy = -alongLine; dy <= alongLine; dy++) {
      for (int dx = -alongLine; dx <= alongLine; dx++) {
        boolean inLine = dx == 0 || dy == 0 || Math.abs(dx) == Math.abs(dy);
        boolean near = inLine || Math.max(Math.abs(dx), Math.abs(dy)) <= NEAR_SQUARE;
        if (near && size.contains(x(cell) + dx, y(cell) + dy)) {
          int other = cell + dy * size.width() + dx;
          sets[cell * words + (other >>> 6)] |= 1L << other;
        }
      }
    }
  }

  public BoardSize size() {
    return size;
  }

  public int area() {
    return size.area();
  }

  /** The number of longs in a set of cells. */
  public int words() {
    return words;
  }

  public int indexOf(Cell cell) {
    return cell.y() * size.width() + cell.x();
  }

  public Cell cellAt(int cell) {
    return Cell.of(x(cell), y(cell));
  }

  public int x(int cell) {
    return cell % size.width();
  }

  public int y(int cell) {
    return cell / size.width();
  }

  /** What is added to a cell to get the next one along a direction. */
  public int step(int direction) {
    return steps[direction];
  }

  /** One word of the set of cells that a stone on {@code cell} makes worth considering. */
  public long neighbourhood(int cell, int word) {
    return neighbourhoods[cell * words + word];
  }

  /** The same, with one more cell along each line: all that can share a five with the stone. */
  public long wideNeighbourhood(int cell, int word) {
    return wideNeighbourhoods[cell * words + word];
  }

  /** Where a cell lies in {@link Lines}. */
  public int place(int cell, int direction) {
    return places[cell * DIRECTIONS + direction];
  }
}
