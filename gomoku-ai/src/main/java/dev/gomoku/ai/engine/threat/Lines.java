package dev.gomoku.ai.engine.threat;

import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;

/**
 * Every row, column and diagonal of a board as one word, two bits a cell, and the shapes that can
 * be read from them. A wall is zero, so whatever is shifted in from beyond a word is a wall too.
 */
public final class Lines {
  static final int WALL = 0;
  static final int EMPTY = 3;
  static final int PER_DIRECTION = 64;

  private static final int LONGEST_REACH = 6;
  private static final long LOW_BITS = 0x5555555555555555L;

  private final long[] words = new long[Grid.DIRECTIONS * PER_DIRECTION];
  private final Grid grid;
  private final LineTable[] tables;
  private final byte[] blackShapes;
  private final byte[] whiteShapes;
  private final int[] indexBehind;
  private final int[] indexAhead;
  private final int reachBits;
  private final long withinReach;

  public Lines(Grid grid, Rules rules) {
    LineRule blackRule = LineRule.of(rules, Side.BLACK);
    LineTable black = LineTable.of(blackRule);
    LineTable white = LineTable.of(LineRule.of(rules, Side.WHITE));
    this.grid = grid;
    this.tables = new LineTable[] {black, white};
    this.blackShapes = black.shapes;
    this.whiteShapes = white.shapes;
    this.reachBits = 2 * blackRule.reach();
    this.withinReach = LOW_BITS & (1L << (2 * reachBits + 2)) - 1;
    this.indexBehind = halfIndexes(rules, true);
    this.indexAhead = halfIndexes(rules, false);
  }

  /** From the cells on one side of a stone to their part of Black's index, and White's above it. */
  public static int[] halfIndexes(Rules rules, boolean isBehind) {
    LineRule rule = LineRule.of(rules, Side.BLACK);
    Surroundings surroundings = LineTable.of(rule).surroundings;
    int[] indexes = new int[1 << (2 * rule.reach())];
    for (int window = 0; window < indexes.length; window++) {
      indexes[window] =
          surroundings.indexOfHalf(window, ThreatBoard.BLACK, isBehind)
              | surroundings.indexOfHalf(window, ThreatBoard.WHITE, isBehind) << 16;
    }
    return indexes;
  }

  static int stoneOf(int side) {
    return side + 1;
  }

  /** A place holds a line's number above the position of a cell's low bit in that line's word. */
  static int place(int line, int along) {
    return line << 6 | 2 * (LONGEST_REACH + along);
  }

  /** How many cells on each side of a stone see it. */
  int reach() {
    return reachBits / 2;
  }

  public void clear() {
    for (int cell = 0; cell < grid.area(); cell++) {
      for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
        int place = grid.place(cell, direction);
        words[place >>> 6] |= (long) EMPTY << place;
      }
    }
  }

  /** Takes over the stones of other lines of the same grid. */
  public void copy(Lines other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
  }

  /** Returns 1 for an empty cell, and else 0. */
  public int emptiness(int cell) {
    int place = grid.place(cell, 0);
    long content = word(place) >>> place;
    return (int) (content & content >>> 1) & 1;
  }

  /** Puts a side's stone on an empty cell, or takes it off again. */
  public void toggle(int cell, int side) {
    long change = EMPTY ^ stoneOf(side);
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int place = grid.place(cell, direction);
      words[place >>> 6] ^= change << place;
    }
  }

  /** Returns a line's word with a side's stone on its empty cell at {@code place}. */
  public static long withStone(long word, int place, int side) {
    return word ^ (long) (EMPTY ^ stoneOf(side)) << place;
  }

  public long word(int place) {
    return words[place >>> 6];
  }

  /** The low bit of each empty cell of a line whose shape a stone at {@code place} affects. */
  public long emptyWithinReach(long word, int place) {
    return word & word >>> 1 & withinReach << (place - reachBits);
  }

  /** Black's shape at a position of a line, with White's 16 bits above it. */
  int shapes(long word, int place) {
    int indexes = indexes(word, place);
    // Masking by the length spares a bounds check.
    return blackShapes[indexes & blackShapes.length - 1]
        | whiteShapes[indexes >>> 16 & whiteShapes.length - 1] << 16;
  }

  /** Black's {@link Surroundings} index at a position of a line, with White's 16 bits above it. */
  private int indexes(long word, int place) {
    return lookUp(indexBehind, indexAhead, word, place);
  }

  /**
   * Adds two tables' entries for the cells on each side of a position. The tables are as long as
   * those of {@link #halfIndexes}.
   */
  public int lookUp(int[] behind, int[] ahead, long word, int place) {
    long window = word >>> (place - reachBits);
    return behind[(int) window & behind.length - 1]
        + ahead[(int) (window >>> (reachBits + 2)) & ahead.length - 1];
  }

  /** Reads Black's code for a cell afresh, with White's 16 bits above it. */
  int codes(int cell) {
    int codes = 0;
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int place = grid.place(cell, direction);
      codes |= shapes(word(place), place) << (4 * direction);
    }
    return codes;
  }

  int spoilers(int cell, int direction, int side) {
    return tables[side].spoilers[index(cell, direction, side)];
  }

  int straightFourPoints(int cell, int direction, int side) {
    return tables[side].straightFourPoints[index(cell, direction, side)];
  }

  int emptyOffsets(int cell, int direction, int side) {
    return tables[side].surroundings.emptyOffsets(index(cell, direction, side));
  }

  /** The cell that the lowest bit of a {@link LineTable} mask around {@code cell} stands for. */
  int firstCell(int mask, int cell, int direction) {
    return cell + (Integer.numberOfTrailingZeros(mask) - reach()) * grid.step(direction);
  }

  /** One side's {@link Surroundings} index for a cell. */
  public int index(int cell, int direction, int side) {
    int place = grid.place(cell, direction);
    return indexes(word(place), place) >>> (16 * side) & 0xFFFF;
  }
}
