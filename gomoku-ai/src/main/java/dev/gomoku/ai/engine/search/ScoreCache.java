package dev.gomoku.ai.engine.search;

/**
 * One thread's latest static scores and doubts, by position. Each iteration of a search passes
 * through most positions of the one before, and a network is slow to ask again.
 *
 * <p>An entry is 40 bits of the hash above a <i>judgement</i>, which is a doubt and a score. So a
 * wrong hit is too rare to matter.
 */
final class ScoreCache {
  static final int MISS = -1;

  private static final int JUDGEMENT_BITS = Byte.SIZE + Short.SIZE;

  // It grows with the searches, so that an engine that makes only short ones stays small.
  private static final int FEWEST_ENTRIES = 1 << 12;
  private static final int MOST_ENTRIES = 1 << 17;

  private long[] entries = new long[FEWEST_ENTRIES];
  private int storedInSearch;

  /** The score must be an estimate. */
  static int judgementOf(int score, int doubt) {
    return (doubt & 0xFF) << Short.SIZE | (score & 0xFFFF);
  }

  static int score(int judgement) {
    return (short) judgement;
  }

  static int doubt(int judgement) {
    return (byte) (judgement >>> Short.SIZE);
  }

  /** The scores stay right from one search to the next. */
  void startSearch() {
    storedInSearch = 0;
  }

  int probe(long hash) {
    long entry = entries[slotOf(hash)];
    return entry >>> JUDGEMENT_BITS == checkOf(hash)
        ? (int) entry & (1 << JUDGEMENT_BITS) - 1
        : MISS;
  }

  void store(long hash, int judgement) {
    if (entries.length < MOST_ENTRIES && ++storedInSearch > 2 * entries.length) {
      entries = new long[MOST_ENTRIES];
    }
    entries[slotOf(hash)] = checkOf(hash) << JUDGEMENT_BITS | judgement;
  }

  private int slotOf(long hash) {
    return (int) hash & entries.length - 1;
  }

  /** Never 0, which an unused entry has. */
  private static long checkOf(long hash) {
    return hash >>> JUDGEMENT_BITS | 1;
  }
}
