package dev.gomoku.ai.engine.threat;

import static dev.gomoku.ai.engine.Mixing.MIXER;

/**
 * Lists how a stone changes the {@link Shape} codes of the empty cells that see it, an int for each
 * cell. A search makes the same move on the same line again and again, so the latest are
 * remembered.
 */
final class ShapeChanges {
  // It grows with its use, so that a board on which few moves are made stays cheap to set up.
  private static final int FEWEST_SLOTS = 1 << 3;
  private static final int MOST_SLOTS = 1 << 11;
  private static final int MISSES_BEFORE_GROWTH = 1_000;

  private static final int SLOT_SHIFT = Long.numberOfLeadingZeros(MOST_SLOTS - 1);

  // A key is a line's word. Its low bits are walls, and hold the stone and the direction instead.
  private static final int DIRECTION_BITS = 2;

  // A change has the bits that flip in Black's shape and in White's, as if in the first direction.
  // The gaps hold the shift to the real direction, and the cell.
  private static final int SHAPE_PAIR = 0x000F000F;
  private static final int DIRECTION_SHIFT = 4;
  private static final int CELL_SHIFT = Integer.SIZE - Grid.CELL_BITS;

  private final Grid grid;
  private final Lines lines;
  private final int rowLength;

  // By slot.
  private long[] keys = new long[FEWEST_SLOTS];
  private byte[] lengths = new byte[FEWEST_SLOTS];
  private int[] rows;

  private int misses;

  ShapeChanges(Grid grid, Lines lines) {
    this.grid = grid;
    this.lines = lines;
    this.rowLength = 2 * lines.reach();
    this.rows = new int[keys.length * rowLength];
  }

  static int cell(int change) {
    return change >>> CELL_SHIFT;
  }

  /** The bits that flip in the cell's two codes, when the stone is put and when it is taken. */
  static int flips(int change) {
    return (change & SHAPE_PAIR) << (change >>> DIRECTION_SHIFT);
  }

  /** The most ints that {@link #list} writes. */
  int longestList() {
    return Grid.DIRECTIONS * rowLength;
  }

  /** Adds the changes of a stone that has just been put on the lines, and returns the new end. */
  int list(int stone, int[] list, int end) {
    if (keys.length < MOST_SLOTS && misses > MISSES_BEFORE_GROWTH) {
      grow();
    }
    int length = end;
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int move = stone << DIRECTION_BITS | direction;
      long key = lines.word(grid.place(stone, direction)) | move;
      int slot = (int) ((key * MIXER) >>> SLOT_SHIFT) & keys.length - 1;
      if (keys[slot] != key) {
        misses++;
        keys[slot] = key;
        lengths[slot] = (byte) workOut(stone, direction, slot * rowLength);
      }
      // A whole row takes no longer to copy than a part, and has no branch to mispredict.
      System.arraycopy(rows, slot * rowLength, list, length, rowLength);
      length += lengths[slot];
    }
    return length;
  }

  private void grow() {
    keys = new long[MOST_SLOTS];
    lengths = new byte[MOST_SLOTS];
    rows = new int[MOST_SLOTS * rowLength];
  }

  private int workOut(int stone, int direction, int row) {
    int place = grid.place(stone, direction);
    long after = lines.word(place);
    long before = after | (long) Lines.EMPTY << place;
    int step = grid.step(direction);
    int origin = stone - (place >>> 1 & 31) * step;
    int length = 0;
    for (long rest = lines.emptyWithinReach(after, place); rest != 0; rest &= rest - 1) {
      int position = Long.numberOfTrailingZeros(rest);
      int cell = origin + (position >>> 1) * step;
      int flips = lines.shapes(before, position) ^ lines.shapes(after, position);
      rows[row + length] = cell << CELL_SHIFT | (4 * direction) << DIRECTION_SHIFT | flips;
      length += -flips >>> (Integer.SIZE - 1);
    }
    return length;
  }
}
