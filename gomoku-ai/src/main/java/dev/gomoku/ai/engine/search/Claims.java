package dev.gomoku.ai.engine.search;

import static dev.gomoku.ai.engine.Mixing.MIXER;

/**
 * The moves that a search's threads are inside of at the moment, so that another thread can take a
 * different one first. It is only advice, so there are no locks: a race changes an order of moves.
 */
class Claims {
  /** The key of no move. */
  static final int NONE = 0;

  private static final float FROM_DEPTH = 2;
  private static final int SLOTS = 1 << 12;
  private static final int[] NO_SLOTS = {};

  private int[] keys = NO_SLOTS;

  /** Starts a search. One that is not shared between threads claims nothing. */
  void start(boolean shared) {
    keys = shared ? new int[SLOTS] : NO_SLOTS;
  }

  /** Names a move of a position, or returns {@link #NONE} if it is too small a job to claim. */
  int keyOf(long hash, int move, float depth) {
    return keys.length > 0 && depth >= FROM_DEPTH
        ? (int) (((hash + move) * MIXER) >>> Integer.SIZE) | Integer.MIN_VALUE
        : NONE;
  }

  /** Claims a move, unless another thread has. */
  boolean tryClaim(int key) {
    if (keys[key & SLOTS - 1] == key) {
      return false;
    }
    keys[key & SLOTS - 1] = key;
    return true;
  }

  void release(int key) {
    if (key != NONE && keys[key & SLOTS - 1] == key) {
      keys[key & SLOTS - 1] = NONE;
    }
  }
}
