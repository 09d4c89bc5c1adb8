package dev.gomoku.ai.engine.network;

import dev.gomoku.core.BoardSize;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * The region in which each cell of a board lies. The regions are as nearly equal as they can be,
 * and at most five cells a side. Never changed.
 */
public final class Regions {
  private static final int LONGEST_SIDE = 5;

  private static final ConcurrentMap<BoardSize, Regions> BY_SIZE = new ConcurrentHashMap<>();

  private final int count;
  private final byte[] byCell;

  public static Regions of(BoardSize size) {
    return BY_SIZE.computeIfAbsent(size, Regions::new);
  }

  private Regions(BoardSize size) {
    int columns = (size.width() + LONGEST_SIDE - 1) / LONGEST_SIDE;
    int rows = (size.height() + LONGEST_SIDE - 1) / LONGEST_SIDE;
    count = columns * rows;
    byCell = new byte[size.area()];
    for (int cell = 0; cell < size.area(); cell++) {
      int x = cell % size.width();
      int y = cell / size.width();
      byCell[cell] =
          (byte) (band(y, rows, size.height()) * columns + band(x, columns, size.width()));
    }
  }

  /** The band that holds the middle of a column or row. */
  private static int band(int place, int bands, int length) {
    return (2 * place + 1) * bands / (2 * length);
  }

  /** At most 36, so a set of regions fits in a long. */
  public int count() {
    return count;
  }

  public int regionOf(int cell) {
    return byCell[cell];
  }
}
