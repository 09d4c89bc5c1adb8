package dev.gomoku.ai.engine.threat;

import static com.google.common.base.Preconditions.checkState;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.Arrays;

/**
 * The search's mutable board. For every empty cell it knows what a stone of either side would make
 * there, and keeps that up to date through {@link #make} and {@link #undo} without allocating.
 * Cells are {@link Grid} numbers and sides are 0 and 1. It checks no move and notices no win.
 *
 * <p>All that is summed over cells lies in a <i>frame</i>, which a move copies and an undo drops.
 */
public final class ThreatBoard {
  public static final int BLACK = 0;
  public static final int WHITE = 1;
  public static final int EMPTY = 2;

  // A frame: a tally for each side, Black's value less White's, the hash, the move, the length of
  // the undo log before it, and then three sets: each side's forcing cells, and those near a stone.
  private static final int VALUE = 2;
  private static final int HASH = 3;
  private static final int MOVE = 4;
  private static final int LOG_LENGTH = 5;
  private static final int SETS = 6;

  private static final int MOST_CELLS_CHANGED = 48;
  private static final int MOST_CELLS = 1 << Grid.CELL_BITS;

  /** In both sides' codes, the bit that only an open three or a stronger shape has. */
  private static final int STRONG_SHAPES = (int) (Shape.OPEN_THREE * 0x11111111L);

  private static final int ALL_SHAPES = -1;

  private final Rules rules;
  private final Grid grid;
  private final Lines lines;
  private final CellTable[] tables;
  private final int[] blackFacts;
  private final int[] whiteFacts;
  private final FoulDetector[] foulDetectors;
  private final boolean[] hasFouls;
  private final int words;
  private final int frameLength;

  private final byte[] stones = new byte[MOST_CELLS];
  // Black's code in the low half and White's in the high; stale while the cell has a stone.
  private final int[] codes = new int[MOST_CELLS];
  private final long[] occupied;
  private final long[] frames;
  private final ShapeChanges changes;
  private final int[] undoLog;
  private final long[] notable = new long[Integer.highestOneBit(2 * MOST_CELLS_CHANGED)];

  /** A cell adds to the frame's sums only if its codes have one of these bits. */
  private int summedShapes = ALL_SHAPES;

  private int frame;
  private int logLength;
  private int toMove;
  private int emptyCount;

  /** Sets up a position, with room for {@code maxPlies} moves and passes from it. */
  public ThreatBoard(Position position, int maxPlies) {
    this.rules = position.rules();
    this.grid = Grid.of(position.size());
    this.lines = new Lines(grid, rules);
    this.tables =
        new CellTable[] {CellTable.of(rules, Side.BLACK), CellTable.of(rules, Side.WHITE)};
    this.blackFacts = tables[BLACK].facts;
    this.whiteFacts = tables[WHITE].facts;
    this.foulDetectors =
        new FoulDetector[] {
          new FoulDetector(lines, BLACK, tables[BLACK]),
          new FoulDetector(lines, WHITE, tables[WHITE])
        };
    this.hasFouls =
        new boolean[] {
          !rules.forbidden(Side.BLACK).isEmpty(), !rules.forbidden(Side.WHITE).isEmpty()
        };
    this.words = grid.words();
    this.frameLength = SETS + 3 * words;
    this.occupied = new long[words];
    this.frames = new long[(maxPlies + 1) * frameLength];
    this.changes = new ShapeChanges(grid, lines);
    this.undoLog = new int[maxPlies * changes.longestList()];
    load(position);
  }

  public static int indexOf(Side side) {
    return side == Side.BLACK ? BLACK : WHITE;
  }

  public static Side sideAt(int index) {
    return index == BLACK ? Side.BLACK : Side.WHITE;
  }

  /** Makes moves quicker from now on, and {@link #value} unavailable. */
  public void dropValue() {
    summedShapes = STRONG_SHAPES;
  }

  /** Tells whether a position has this board's rules and size. */
  public boolean fits(Position position) {
    return rules.equals(position.rules()) && grid.size().equals(position.size());
  }

  /** Sets up a position that {@link #fits}, working everything out from scratch. */
  public void load(Position position) {
    frame = 0;
    logLength = 0;
    toMove = indexOf(position.toMove());
    emptyCount = grid.area();
    lines.clear();
    Arrays.fill(stones, 0, grid.area(), (byte) EMPTY);
    Arrays.fill(occupied, 0);
    Arrays.fill(frames, 0, frameLength, 0);
    frames[HASH] = toMove == BLACK ? 0 : HashKeys.TURN;
    frames[MOVE] = Grid.NO_CELL;
    for (Side side : Side.values()) {
      for (Cell cell : position.board().stones(side)) {
        putStone(grid.indexOf(cell), indexOf(side));
      }
    }
    for (int cell = 0; cell < grid.area(); cell++) {
      if (isEmpty(cell)) {
        codes[cell] = lines.codes(cell);
        account(cell, 1);
      }
    }
  }

  /** Puts a stone of the side to move on an empty cell. */
  public void make(int cell) {
    pushFrame(cell);
    account(cell, -1);
    putStone(cell, toMove);
    int start = logLength;
    logLength = changes.list(cell, undoLog, start);
    updateSums(updateCodes(start));
    toMove ^= 1;
  }

  /** Gives the turn away. */
  public void pass() {
    pushFrame(Grid.NO_CELL);
    toMove ^= 1;
  }

  /** Takes back the latest move or pass. */
  public void undo() {
    toMove ^= 1;
    int cell = lastMove();
    if (cell != Grid.NO_CELL) {
      stones[cell] = EMPTY;
      occupied[cell >>> 6] ^= 1L << cell;
      emptyCount++;
      lines.toggle(cell, toMove);
      int start = (int) frames[frame + LOG_LENGTH];
      for (int i = start; i < logLength; i++) {
        codes[ShapeChanges.cell(undoLog[i]) & codes.length - 1] ^= ShapeChanges.flips(undoLog[i]);
      }
      logLength = start;
    }
    frame -= frameLength;
  }

  private void pushFrame(int move) {
    System.arraycopy(frames, frame, frames, frame + frameLength, frameLength);
    frame += frameLength;
    frames[frame + HASH] ^= HashKeys.TURN;
    frames[frame + MOVE] = move;
    frames[frame + LOG_LENGTH] = logLength;
  }

  private void putStone(int cell, int side) {
    stones[cell] = (byte) side;
    emptyCount--;
    lines.toggle(cell, side);
    frames[frame + HASH] ^= HashKeys.stone(cell, side);
    int near = frame + SETS + 2 * words;
    for (int word = 0; word < words; word++) {
      frames[near + word] |= grid.neighbourhood(cell, word);
    }
    occupied[cell >>> 6] |= 1L << cell;
  }

  /** Adds an empty cell to the frame's sums, or with a sign of -1 takes it out. */
  private void account(int cell, int sign) {
    int black = blackFacts[codes[cell] & 0xFFFF];
    int white = whiteFacts[codes[cell] >>> 16];
    frames[frame + BLACK] += (long) sign << black;
    frames[frame + WHITE] += (long) sign << white;
    frames[frame + VALUE] += (long) sign * (CellTable.value(black) - CellTable.value(white));
    toggleForcing(cell, black, white);
  }

  /**
   * Applies the latest changes of the log, and lists the cells that may change a sum as notable. It
   * has no branch to mispredict.
   */
  private int updateCodes(int start) {
    int count = 0;
    for (int i = start; i < logLength; i++) {
      int cell = ShapeChanges.cell(undoLog[i]) & codes.length - 1;
      int before = codes[cell];
      int after = before ^ ShapeChanges.flips(undoLog[i]);
      codes[cell] = after;
      notable[count & notable.length - 1] = (long) before << 32 | cell;
      count += isNotZero((before | after) & summedShapes);
    }
    return count;
  }

  private static int isNotZero(int bits) {
    return (bits | -bits) >>> 31;
  }

  /** Brings the frame's sums up to the new codes of the notable cells. */
  private void updateSums(int count) {
    long blackTally = 0;
    long whiteTally = 0;
    int value = 0;
    for (int i = 0; i < count; i++) {
      int cell = (int) notable[i] & MOST_CELLS - 1;
      int before = (int) (notable[i] >>> 32);
      int after = codes[cell];
      int blackBefore = blackFacts[before & blackFacts.length - 1];
      int blackAfter = blackFacts[after & blackFacts.length - 1];
      int whiteBefore = whiteFacts[before >>> 16 & whiteFacts.length - 1];
      int whiteAfter = whiteFacts[after >>> 16 & whiteFacts.length - 1];
      blackTally += (1L << blackAfter) - (1L << blackBefore);
      whiteTally += (1L << whiteAfter) - (1L << whiteBefore);
      value += CellTable.value(blackAfter) - CellTable.value(blackBefore);
      value -= CellTable.value(whiteAfter) - CellTable.value(whiteBefore);
      toggleForcing(cell, blackBefore ^ blackAfter, whiteBefore ^ whiteAfter);
    }
    frames[frame + BLACK] += blackTally;
    frames[frame + WHITE] += whiteTally;
    frames[frame + VALUE] += value;
  }

  private void toggleForcing(int cell, int blackFlags, int whiteFlags) {
    int word = frame + SETS + (cell >>> 6);
    frames[word] ^= (long) Integer.bitCount(blackFlags & CellTable.FORCING) << cell;
    frames[word + words] ^= (long) Integer.bitCount(whiteFlags & CellTable.FORCING) << cell;
  }

  public Rules rules() {
    return rules;
  }

  public Grid grid() {
    return grid;
  }

  public Lines lines() {
    return lines;
  }

  /** The most moves and passes that can be made from the position that was set up. */
  public int maxPlies() {
    return frames.length / frameLength - 1;
  }

  /** Tells whether another move can be made within {@link #maxPlies}. */
  public boolean hasRoom() {
    return frame + frameLength < frames.length;
  }

  public int toMove() {
    return toMove;
  }

  /** The latest move; {@link Grid#NO_CELL} after a pass or a set-up. */
  public int lastMove() {
    return (int) frames[frame + MOVE];
  }

  /** The move before {@link #lastMove}, or {@link Grid#NO_CELL}. */
  public int moveBeforeLast() {
    return (int) frames[Math.max(0, frame - frameLength) + MOVE];
  }

  public long hash() {
    return frames[frame + HASH];
  }

  /** Returns {@link #BLACK}, {@link #WHITE} or {@link #EMPTY}. */
  public int stoneAt(int cell) {
    return stones[cell];
  }

  /** False for any number up to {@link Grid#NO_CELL} that is not a cell. */
  public boolean isEmpty(int cell) {
    return stones[cell] == EMPTY;
  }

  public int emptyCount() {
    return emptyCount;
  }

  /** The {@link Shape} code of an empty cell. */
  public int code(int cell, int side) {
    return codes[cell] >>> (16 * side) & 0xFFFF;
  }

  /** The {@link Kind} of an empty cell; at most {@code FOUR_PLUS} if it may be a foul. */
  public int kind(int cell, int side) {
    return CellTable.kind(facts(cell, side));
  }

  private int facts(int cell, int side) {
    return tables[side].facts[code(cell, side)];
  }

  /** Counts the cells of one {@link #kind}, which must be a double-three or better. */
  public int count(int side, int kind) {
    return CellTable.count(frames[frame + side], kind);
  }

  /** Tells whether any cell is of this {@link #kind}, a double-three or better, or stronger. */
  public boolean hasAtLeast(int side, int kind) {
    return CellTable.hasAtLeast(frames[frame + side], kind);
  }

  /** Counts the cells where a side would make a double-three or a four-three. */
  public int forks(int side) {
    return count(side, Kind.DOUBLE_THREE) + count(side, Kind.FOUR_THREE);
  }

  /** One word of the set of cells where a side would make a four or five, fouls included. */
  public long forcingCells(int side, int word) {
    return frames[frame + SETS + side * words + word];
  }

  /** The first cell of one {@link #kind}, a four or better, or {@link Grid#NO_CELL}. */
  public int find(int side, int kind) {
    for (int word = 0; word < words; word++) {
      for (long rest = forcingCells(side, word); rest != 0; rest &= rest - 1) {
        int cell = word << 6 | Long.numberOfTrailingZeros(rest);
        if (kind(cell, side) == kind) {
          return cell;
        }
      }
    }
    return Grid.NO_CELL;
  }

  /** One word of the set of empty cells near a stone. */
  public long candidates(int word) {
    return frames[frame + SETS + 2 * words + word] & ~occupied[word];
  }

  /** Tells whether the rules forbid any shape to a side. */
  public boolean hasFouls(int side) {
    return hasFouls[side];
  }

  /** Tells, exactly, whether an empty cell is forbidden to a side. */
  public boolean isForbidden(int cell, int side) {
    return hasFouls[side] && foulDetectors[side].isForbidden(cell, facts(cell, side));
  }

  /** How promising an empty cell looks to a side, for what it makes and for what it blocks. */
  public int promise(int cell, int side) {
    return (tables[side].ordering[code(cell, side)] & 0xFFFF)
        + (tables[side ^ 1].ordering[code(cell, side ^ 1)] >>> 16);
  }

  /** The sum of the values of all empty cells, for the side to move. */
  public int value() {
    checkState(summedShapes == ALL_SHAPES, "the value has been dropped");
    int value = (int) frames[frame + VALUE];
    return toMove == BLACK ? value : -value;
  }

  /** The {@link #value} that the side to move had one ply ago; the present one after a set-up. */
  public int valueBeforeLastMove() {
    int value = (int) frames[Math.max(0, frame - frameLength) + VALUE];
    return toMove == BLACK ? value : -value;
  }
}
