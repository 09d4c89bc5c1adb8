package dev.gomoku.ai.solver;

import dev.gomoku.ai.engine.threat.Grid;
import java.util.Arrays;

/**
 * What the proof-number search knows of its nodes, in a fixed amount of memory. An entry holds a
 * key, the node's {@link ProofNumbers}, a note and the set of its open moves. A note holds, from
 * the low bits up, a cell, the nodes spent and the generation, so a full bucket gives up its least
 * note.
 */
final class NodeTable {
  static final int ABSENT = -1;

  private static final int BUCKET = 4;
  private static final int FEWEST_ENTRIES = 16 * BUCKET;
  private static final int MOST_ENTRIES = 1 << 27;
  private static final int WORDS_BESIDE_MOVES = 3;
  private static final long MOST_WORK = (1L << 30) - 1;
  private static final long ONE_GENERATION = (MOST_WORK + 1) << Grid.CELL_BITS;

  private final int words;
  private final int entries;
  private final long[] keysAndNumbers;
  private final long[] notes;
  private final long[] moves;
  private long generation;

  NodeTable(long bytes, int words) {
    long fitting = bytes / Long.BYTES / (WORDS_BESIDE_MOVES + words);
    this.words = words;
    this.entries = (int) Math.max(FEWEST_ENTRIES, Math.min(MOST_ENTRIES, fitting)) & -BUCKET;
    this.keysAndNumbers = new long[2 * entries];
    this.notes = new long[entries];
    this.moves = new long[words * entries];
  }

  /** Keys are stored mixed with the generation, so a new one hides all entries without a sweep. */
  void clear() {
    generation += ONE_GENERATION;
    if (generation < 0) {
      generation = ONE_GENERATION;
      Arrays.fill(keysAndNumbers, 0);
      Arrays.fill(notes, 0);
    }
  }

  int find(long key) {
    int first = bucketOf(key);
    for (int slot = first; slot < first + BUCKET; slot++) {
      if (keysAndNumbers[2 * slot] == (key ^ generation)) {
        return slot;
      }
    }
    return ABSENT;
  }

  private int bucketOf(long key) {
    return (int) (((key >>> 32) * entries) >>> 32) & -BUCKET;
  }

  long numbers(int slot) {
    return keysAndNumbers[2 * slot + 1];
  }

  int cell(int slot) {
    return (int) notes[slot] & (1 << Grid.CELL_BITS) - 1;
  }

  void loadMoves(int slot, long[] set) {
    System.arraycopy(moves, slot * words, set, 0, words);
  }

  void store(long key, long numbers, int cell, long[] openMoves, long nodes) {
    int slot = find(key);
    long work = nodes;
    if (slot == ABSENT) {
      slot = victimIn(bucketOf(key));
      keysAndNumbers[2 * slot] = key ^ generation;
    } else {
      work += notes[slot] >>> Grid.CELL_BITS & MOST_WORK;
    }
    keysAndNumbers[2 * slot + 1] = numbers;
    notes[slot] = generation | Math.min(work, MOST_WORK) << Grid.CELL_BITS | cell;
    System.arraycopy(openMoves, 0, moves, slot * words, words);
  }

  private int victimIn(int first) {
    int victim = first;
    for (int slot = first; slot < first + BUCKET; slot++) {
      // Taking the first old entry, and not the least, keeps earlier searches from mattering.
      if (notes[slot] < generation) {
        return slot;
      }
      victim = notes[slot] < notes[victim] ? slot : victim;
    }
    return victim;
  }
}
