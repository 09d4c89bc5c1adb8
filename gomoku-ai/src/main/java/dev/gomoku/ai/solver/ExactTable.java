package dev.gomoku.ai.solver;

/** What the {@link ExactSearch} knows of the attacker's positions, as bounds on their length. */
final class ExactTable {
  /** The bounds that an entry holds. Each counts the attacker's moves before the five. */
  static final int WINS_IN = 0;

  static final int FAILS_IN = 1;
  static final int THREATS_FAIL_IN = 2;

  private static final int BOUNDS = 3;
  private static final int ENTRY_BYTES = Long.BYTES + BOUNDS * Short.BYTES;
  private static final int FEWEST_ENTRIES = 1 << 8;
  private static final int MOST_ENTRIES = 1 << 26;

  private final long[] keys;
  private final short[] bounds;
  // Mixed into the keys, so that a new one hides all earlier entries without a sweep.
  private long salt;
  private long saltsUsed;

  ExactTable(long bytes) {
    int fitting = (int) Math.max(FEWEST_ENTRIES, Math.min(MOST_ENTRIES, bytes / ENTRY_BYTES));
    this.keys = new long[Integer.highestOneBit(fitting)];
    this.bounds = new short[BOUNDS * keys.length];
  }

  void clear() {
    salt = ProofState.key(0, ++saltsUsed);
  }

  /** Returns a bound, or 0 if it is not known. */
  int get(long hash, int bound) {
    int slot = slotOf(hash);
    return keys[slot] == (hash ^ salt) ? bounds[BOUNDS * slot + bound] : 0;
  }

  void put(long hash, int bound, int moves) {
    int slot = slotOf(hash);
    if (keys[slot] != (hash ^ salt)) {
      keys[slot] = hash ^ salt;
      for (int i = 0; i < BOUNDS; i++) {
        bounds[BOUNDS * slot + i] = 0;
      }
    }
    bounds[BOUNDS * slot + bound] = (short) moves;
  }

  private int slotOf(long hash) {
    return (int) hash & keys.length - 1;
  }
}
