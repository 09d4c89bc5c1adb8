package dev.gomoku.ai.engine.network;

import dev.gomoku.core.BoardSize;
import java.util.Arrays;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * Where each cell of a board lies: in which region, and a knight's move from which others. The
 * regions are as nearly equal as they can be, and at most five cells a side. Never changed.
 */
public final class Regions {
  private static final int LONGEST_SIDE = 5;
  private static final int[][] KNIGHT_MOVES = {
    {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}
  };

  /** The most cells that lie a knight's move from one. */
  public static final int MOST_KNIGHTS = KNIGHT_MOVES.length;

  private static final ConcurrentMap<BoardSize, Regions> BY_SIZE = new ConcurrentHashMap<>();

  private final int count;
  private final byte[] byCell;
  private final int[][] knights;

  public static Regions of(BoardSize size) {
    return BY_SIZE.computeIfAbsent(size, Regions::new);
  }

  private Regions(BoardSize size) {
    int columns = (size.width() + LONGEST_SIDE - 1) / LONGEST_SIDE;
    int rows = (size.height() + LONGEST_SIDE - 1) / LONGEST_SIDE;
    count = columns * rows;
    byCell = new byte[size.area()];
    knights = new int[size.area()][];
    for (int cell = 0; cell < size.area(); cell++) {
      int x = cell % size.width();
      int y = cell / size.width();
      byCell[cell] =
          (byte) (band(y, rows, size.height()) * columns + band(x, columns, size.width()));
      knights[cell] = knightsFrom(x, y, size);
    }
  }

  /** The band that holds the middle of a column or row. */
  private static int band(int place, int bands, int length) {
    return (2 * place + 1) * bands / (2 * length);
  }

  private static int[] knightsFrom(int x, int y, BoardSize size) {
    int[] cells = new int[MOST_KNIGHTS];
    int found = 0;
    for (int[] move : KNIGHT_MOVES) {
      if (size.contains(x + move[0], y + move[1])) {
        cells[found++] = (y + move[1]) * size.width() + x + move[0];
      }
    }
    return Arrays.copyOf(cells, found);
  }

  /** At most 36, so a set of regions fits in a long. */
  public int count() {
    return count;
  }

  public int regionOf(int cell) {
    return byCell[cell];
  }

  /** Returns the cells a knight's move away, in an array that must not be changed. */
  public int[] knightsFrom(int cell) {
    return knights[cell];
  }
}
