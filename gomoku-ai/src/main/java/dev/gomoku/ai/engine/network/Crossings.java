package dev.gomoku.ai.engine.network;

import dev.gomoku.ai.engine.threat.Shape;

/** Numbers the ways in which four {@link Shape}s can meet in a cell, whatever their directions. */
public final class Crossings {
  public static final int COUNT = choose(Shape.COUNT + 3, 4);

  private static final short[] BY_CODE = new short[1 << 16];

  static {
    int next = 0;
    for (int code = 0; code < Shape.COUNT << 12; code++) {
      int sorted = Shape.withFirstRiseSwapped(code);
      if (sorted < code) {
        BY_CODE[code] = BY_CODE[sorted];
      } else if (Shape.in(code, 0) < Shape.COUNT) {
        BY_CODE[code] = (short) next++;
      }
    }
  }

  private Crossings() {}

  private static int choose(int from, int count) {
    return count == 0 ? 1 : choose(from - 1, count - 1) * from / count;
  }

  /** Returns the number of a {@link Shape} code. */
  public static int of(int code) {
    return BY_CODE[code & 0xFFFF];
  }
}
