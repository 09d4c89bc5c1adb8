package dev.gomoku.ai.engine.network;

/**
 * The hidden layer of the latest positions. A search asks for a position's policy some time after
 * its value, and again in each later iteration.
 */
final class HiddenCache {
  // It grows with its use, so that an engine that makes only short searches stays small.
  private static final int FEWEST_ENTRIES = 1 << 6;
  private static final int MOST_ENTRIES = 1 << 14;
  private static final int GROWTH = 16;

  private long[] keys = new long[FEWEST_ENTRIES];
  private float[] layers;
  private int storedSinceReset;

  HiddenCache(int width) {
    layers = new float[FEWEST_ENTRIES * width];
  }

  /** The layers stay right from one search to the next. */
  void startSearch() {
    storedSinceReset = 0;
  }

  /** Fills in a position's layer, if it is known. */
  boolean recall(long hash, float[] hidden) {
    int slot = (int) hash & keys.length - 1;
    if (keys[slot] != keyOf(hash)) {
      return false;
    }
    System.arraycopy(layers, slot * hidden.length, hidden, 0, hidden.length);
    return true;
  }

  void store(long hash, float[] hidden) {
    if (keys.length < MOST_ENTRIES && ++storedSinceReset > GROWTH / 2 * keys.length) {
      keys = new long[keys.length * GROWTH];
      layers = new float[keys.length * hidden.length];
    }
    int slot = (int) hash & keys.length - 1;
    keys[slot] = keyOf(hash);
    System.arraycopy(hidden, 0, layers, slot * hidden.length, hidden.length);
  }

  /** Never 0, which an unused entry has. The slot tells the bit that is lost. */
  private static long keyOf(long hash) {
    return hash | 1;
  }
}
