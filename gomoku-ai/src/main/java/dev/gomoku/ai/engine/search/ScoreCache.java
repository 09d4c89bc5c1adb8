package dev.gomoku.ai.engine.search;

/**
 * One thread's latest static scores, by position. Each iteration of a search passes through most
 * positions of the one before, and a network is slow to ask again.
 *
 * <p>An entry is 48 bits of the hash above the score, so a wrong hit is too rare to matter.
 */
final class ScoreCache {
  static final int MISS = Integer.MIN_VALUE;

  // It grows with the searches, so that an engine that makes only short ones stays small.
  private static final int FEWEST_ENTRIES = 1 << 12;
  private static final int MOST_ENTRIES = 1 << 17;

  private long[] entries = new long[FEWEST_ENTRIES];
  private int storedInSearch;

  /** The scores stay right from one search to the next. */
  void startSearch() {
    storedInSearch = 0;
  }

  int probe(long hash) {
    long entry = entries[slotOf(hash)];
    return entry >>> Short.SIZE == checkOf(hash) ? (short) entry : MISS;
  }

  /** The score must be an estimate. */
  void store(long hash, int score) {
    if (entries.length < MOST_ENTRIES && ++storedInSearch > 2 * entries.length) {
      entries = new long[MOST_ENTRIES];
    }
    entries[slotOf(hash)] = checkOf(hash) << Short.SIZE | (score & 0xFFFF);
  }

  private int slotOf(long hash) {
    return (int) hash & entries.length - 1;
  }

  /** Never 0, which an unused entry has. */
  private static long checkOf(long hash) {
    return hash >>> Short.SIZE | 1;
  }
}
