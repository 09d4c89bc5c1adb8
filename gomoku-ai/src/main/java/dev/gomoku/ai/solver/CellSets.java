package dev.gomoku.ai.solver;

import dev.gomoku.ai.engine.threat.Grid;

/** Sets of cells, as the {@link Grid#words} longs that the threat board uses. */
final class CellSets {
  private CellSets() {}

  static void add(long[] set, int cell) {
    set[cell >>> 6] |= 1L << cell;
  }

  static void remove(long[] set, int cell) {
    set[cell >>> 6] &= ~(1L << cell);
  }

  static boolean contains(long[] set, int cell) {
    return (set[cell >>> 6] >>> cell & 1) != 0;
  }

  /** The lowest cell of a set, or -1. */
  static int first(long[] set) {
    return after(set, -1);
  }

  /** The lowest cell of a set above {@code cell}, or -1. */
  static int after(long[] set, int cell) {
    int from = cell + 1;
    long wanted = -1L << from;
    for (int word = from >>> 6; word < set.length; word++) {
      if ((set[word] & wanted) != 0) {
        return word << 6 | Long.numberOfTrailingZeros(set[word] & wanted);
      }
      wanted = -1L;
    }
    return -1;
  }
}
