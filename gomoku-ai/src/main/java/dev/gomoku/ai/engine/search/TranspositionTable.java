package dev.gomoku.ai.engine.search;

import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.threat.Grid;
import java.util.Arrays;

/**
 * What earlier searches of a position found, one long an entry, in buckets of four.
 *
 * <p>An entry holds, from the low bits up: the move (10 bits), the bound (2), the depth in half
 * plies (8), the age (4), the score (16) and 24 bits of the hash. No entry is 0, as it has a bound.
 *
 * <p>Threads probe and store without locks. A 64-bit JVM reads and writes an entry as one word, so
 * a race can lose an entry, but does not mix two.
 */
final class TranspositionTable {
  static final long MISS = 0;
  static final int LOWER = 1;
  static final int UPPER = 2;
  static final int EXACT = LOWER | UPPER;

  private static final int BUCKET = 4;
  private static final int MIN_ENTRIES = 1024;
  private static final int MAX_ENTRIES = 1 << 30;
  private static final int BOUND_SHIFT = 10;
  private static final int DEPTH_SHIFT = 12;
  private static final int AGE_SHIFT = 20;
  private static final int SCORE_SHIFT = 24;
  private static final int CHECK_SHIFT = 40;
  private static final int AGES = 16;
  private static final int PLIES_LOST_PER_AGE = 4;
  private static final int PLIES_TO_KEEP_OLD_RESULT = 3;

  private long[] entries = new long[0];
  private long buckets;
  private int age;
  private long era;

  /** Changes whenever the table is emptied, so that what was learnt beside it can go too. */
  long era() {
    return era;
  }

  /** Starts a search that builds on the earlier ones, unless the table has to change its size. */
  void reuse(long wantedBytes, long maxBytes) {
    long length = buckets * BUCKET;
    if (entries.length > entriesIn(maxBytes)) {
      release();
      reset(wantedBytes);
    } else if (length <= entriesIn(wantedBytes) / 2) {
      reset(wantedBytes);
    } else {
      age = (age + 1) % AGES;
    }
  }

  /** Starts a search on an empty table. The memory is taken when it is first needed. */
  void reset(long bytes) {
    int length = entriesIn(bytes);
    if (length > entries.length) {
      release();
      entries = new long[length];
    } else {
      Arrays.fill(entries, 0, length, MISS);
    }
    buckets = length / BUCKET;
    age = 0;
    era++;
  }

  void clear() {
    Arrays.fill(entries, MISS);
    era++;
  }

  void release() {
    entries = new long[0];
    buckets = 0;
  }

  private static int entriesIn(long bytes) {
    return (int) Math.max(MIN_ENTRIES, Math.min(MAX_ENTRIES, bytes / Long.BYTES)) / BUCKET * BUCKET;
  }

  long probe(long hash) {
    int first = bucketOf(hash);
    for (int i = first; i < first + BUCKET; i++) {
      long entry = entries[i];
      if (matches(entry, hash)) {
        return entry;
      }
    }
    return MISS;
  }

  void store(long hash, int move, int bound, float depth, int score) {
    int slot = slotFor(hash);
    long old = entries[slot];
    int keptMove = move;
    if (old != MISS && matches(old, hash)) {
      boolean outweighed = depth(old) > depth + PLIES_TO_KEEP_OLD_RESULT && age(old) == age;
      if (outweighed && bound != EXACT && !ScoreScale.isDecided(score)) {
        return;
      }
      keptMove = move == Grid.NO_CELL ? move(old) : move;
    }
    long halfPlies = Math.max(0, Math.min(255, (int) (2 * depth + 0.5f)));
    entries[slot] =
        hash >>> CHECK_SHIFT << CHECK_SHIFT
            | (score & 0xFFFFL) << SCORE_SHIFT
            | (long) age << AGE_SHIFT
            | halfPlies << DEPTH_SHIFT
            | (long) bound << BOUND_SHIFT
            | keptMove;
  }

  private int slotFor(long hash) {
    int first = bucketOf(hash);
    int weakest = first;
    for (int i = first; i < first + BUCKET; i++) {
      if (entries[i] == MISS || matches(entries[i], hash)) {
        return i;
      }
      if (worth(entries[i]) < worth(entries[weakest])) {
        weakest = i;
      }
    }
    return weakest;
  }

  private float worth(long entry) {
    return depth(entry) - PLIES_LOST_PER_AGE * (age - age(entry) & AGES - 1);
  }

  private int bucketOf(long hash) {
    return (int) (((hash & 0xFFFFFFFFL) * buckets) >>> 32) * BUCKET;
  }

  private static boolean matches(long entry, long hash) {
    return (entry ^ hash) >>> CHECK_SHIFT == 0;
  }

  private static int age(long entry) {
    return (int) (entry >>> AGE_SHIFT) & AGES - 1;
  }

  static int move(long entry) {
    return entry == MISS ? Grid.NO_CELL : (int) entry & Grid.NO_CELL;
  }

  static int bound(long entry) {
    return (int) entry >>> BOUND_SHIFT & EXACT;
  }

  static float depth(long entry) {
    return ((int) entry >>> DEPTH_SHIFT & 255) * 0.5f;
  }

  static int score(long entry) {
    return (short) (entry >>> SCORE_SHIFT);
  }
}
