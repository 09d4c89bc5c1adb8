package dev.gomoku.ai.engine.threat;

import java.util.Random;

/** The random numbers whose exclusive or is a position's hash. */
final class HashKeys {
  private static final long[] KEYS = new Random(1).longs(2L << Grid.CELL_BITS).toArray();

  /** In the hash while White is to move. */
  static final long TURN = KEYS[2 * Grid.NO_CELL];

  private HashKeys() {}

  static long stone(int cell, int side) {
    return KEYS[2 * cell + side];
  }
}
