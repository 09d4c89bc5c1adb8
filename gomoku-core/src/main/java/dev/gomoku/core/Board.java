package dev.gomoku.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Stones on a grid, as immutable bitboards. A board knows no rule and no turn: {@link Rules} judges
 * it, and a {@link Position} adds both.
 *
 * <p>Every method that takes a cell throws {@link IllegalArgumentException} if it is off the board.
 */
public final class Board {
  private static final Optional<Side> BLACK_STONE = Optional.of(Side.BLACK);
  private static final Optional<Side> WHITE_STONE = Optional.of(Side.WHITE);

  private final LineLayout layout;
  // A move copies the mover's words and shares the opponent's.
  private final long[] black;
  private final long[] white;
  private final int stoneCount;
  private final long hash;

  private Board(LineLayout layout, long[] black, long[] white, int stoneCount, long hash) {
    this.layout = layout;
    this.black = black;
    this.white = white;
    this.stoneCount = stoneCount;
    this.hash = hash;
  }

  /** Returns a board with no stones. */
  public static Board empty(BoardSize size) {
    LineLayout layout = LineLayout.of(size);
    long[] none = new long[layout.words()];
    return new Board(layout, none, none, 0, Hashes.ofSize(size));
  }

  /**
   * Returns a board with the given stones.
   *
   * @throws IllegalArgumentException if a cell is off the board or is named twice
   */
  public static Board of(BoardSize size, Collection<Cell> black, Collection<Cell> white) {
    Board board = empty(size);
    for (Cell cell : black) {
      board = board.with(cell, Side.BLACK);
    }
    for (Cell cell : white) {
      board = board.with(cell, Side.WHITE);
    }
    return board;
  }

  /**
   * Returns the board that an array shows, as {@link #toGrid} lays it out.
   *
   * @throws IllegalArgumentException if the columns differ in length, a side is not 3 to 26 cells
   *     long, or a number is not 0, 1 or 2
   */
  public static Board fromGrid(int[][] grid) {
    Board board = empty(new BoardSize(grid.length, grid.length == 0 ? 0 : grid[0].length));
    for (int x = 0; x < grid.length; x++) {
      checkArgument(
          grid[x].length == grid[0].length,
          "grid[%s] has %s cells, and grid[0] has %s",
          x,
          grid[x].length,
          grid[0].length);
      for (int y = 0; y < grid[x].length; y++) {
        int stone = grid[x][y];
        checkArgument(
            stone >= 0 && stone <= 2,
            "grid[%s][%s] is %s: use 0 for empty, 1 for Black or 2 for White",
            x,
            y,
            stone);
        if (stone != 0) {
          board = board.with(Cell.of(x, y), stone == 1 ? Side.BLACK : Side.WHITE);
        }
      }
    }
    return board;
  }

  /**
   * Returns a new array in which {@code grid[x][y]} is 0 for an empty cell, 1 for Black and 2 for
   * White. {@code grid[0][0]} is a1, at the bottom left.
   */
  public int[][] toGrid() {
    int[][] grid = new int[size().width()][size().height()];
    stones(Side.BLACK).forEach(cell -> grid[cell.x()][cell.y()] = 1);
    stones(Side.WHITE).forEach(cell -> grid[cell.x()][cell.y()] = 2);
    return grid;
  }

  /** Returns the dimensions. */
  public BoardSize size() {
    return layout.size();
  }

  /** Returns the side whose stone is on the cell, if there is one. */
  public Optional<Side> stoneAt(Cell cell) {
    int slot = layout.slot(indexOf(cell), 0);
    if ((black[slot >>> 6] >>> slot & 1) != 0) {
      return BLACK_STONE;
    }
    return (white[slot >>> 6] >>> slot & 1) != 0 ? WHITE_STONE : Optional.empty();
  }

  /** Returns the side whose stone is on a point, which may be anywhere off the board too. */
  public Optional<Side> stoneAt(int x, int y) {
    return size().cellAt(x, y).flatMap(cell -> stoneAt(cell));
  }

  /** Tells whether the cell has no stone. */
  public boolean isEmpty(Cell cell) {
    int slot = layout.slot(indexOf(cell), 0);
    return ((black[slot >>> 6] | white[slot >>> 6]) >>> slot & 1) == 0;
  }

  /** Returns the number of stones of both sides. */
  public int stoneCount() {
    return stoneCount;
  }

  /** Tells whether every cell has a stone. */
  public boolean isFull() {
    return stoneCount == size().area();
  }

  /** Returns the cells that hold a side's stones, in sorted order. */
  public List<Cell> stones(Side side) {
    Objects.requireNonNull(side, "side");
    ImmutableList.Builder<Cell> cells = ImmutableList.builder();
    for (int word = 0; word < layout.columnWords(); word++) {
      addCells(word, words(side)[word], cells);
    }
    return cells.build();
  }

  /** Returns the cells with no stone, in sorted order. */
  public List<Cell> emptyCells() {
    ImmutableList.Builder<Cell> cells = ImmutableList.builder();
    for (int word = 0; word < layout.columnWords(); word++) {
      addCells(word, emptyBits(word), cells);
    }
    return cells.build();
  }

  private void addCells(int word, long bits, ImmutableList.Builder<Cell> cells) {
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      cells.add(layout.cellAt(word, Long.numberOfTrailingZeros(rest)));
    }
  }

  /**
   * Returns this board with one more stone.
   *
   * @throws IllegalArgumentException if the cell is occupied
   */
  public Board with(Cell cell, Side side) {
    if (!isEmpty(cell)) {
      throw new IllegalArgumentException(cell + " is occupied");
    }
    return toggled(cell, Objects.requireNonNull(side, "side"), stoneCount + 1);
  }

  /**
   * Returns this board less one stone.
   *
   * @throws IllegalArgumentException if the cell is empty
   */
  public Board without(Cell cell) {
    Side side = stoneAt(cell).orElseThrow(() -> new IllegalArgumentException(cell + " is empty"));
    return toggled(cell, side, stoneCount - 1);
  }

  private Board toggled(Cell cell, Side side, int newStoneCount) {
    long[] words = words(side).clone();
    int index = layout.index(cell);
    for (int direction = 0; direction < LineLayout.DIRECTIONS; direction++) {
      int slot = layout.slot(index, direction);
      words[slot >>> 6] ^= 1L << slot;
    }
    long newHash = hash ^ Hashes.ofStone(cell, side);
    return side == Side.BLACK
        ? new Board(layout, words, white, newStoneCount, newHash)
        : new Board(layout, black, words, newStoneCount, newHash);
  }

  /**
   * Returns this board rotated or reflected.
   *
   * @throws IllegalArgumentException if the symmetry is not one of {@link Symmetry#of} this size
   */
  public Board transform(Symmetry symmetry) {
    symmetry.checkFits(size());
    Board image = empty(size());
    for (Side side : Side.values()) {
      for (Cell cell : stones(side)) {
        image = image.with(symmetry.apply(cell, size()), side);
      }
    }
    return image;
  }

  /** Returns the one board that stands for this board and all its rotations and reflections. */
  public Board canonical() {
    return transform(canonicalSymmetry());
  }

  /** Returns the first symmetry that turns this board into its {@link #canonical} form. */
  public Symmetry canonicalSymmetry() {
    Symmetry best = Symmetry.IDENTITY;
    Board bestImage = this;
    for (Symmetry symmetry : Symmetry.of(size())) {
      Board image = transform(symmetry);
      if (image.precedes(bestImage)) {
        best = symmetry;
        bestImage = image;
      }
    }
    return best;
  }

  private boolean precedes(Board other) {
    for (int word = 0; word < layout.columnWords(); word++) {
      if (black[word] != other.black[word]) {
        return black[word] < other.black[word];
      }
      if (white[word] != other.white[word]) {
        return white[word] < other.white[word];
      }
    }
    return false;
  }

  /** Returns a 64-bit hash of the size and the stones, the same in every run. */
  public long hash() {
    return hash;
  }

  LineLayout layout() {
    return layout;
  }

  /** The live words of one side, which the caller must not change. */
  long[] words(Side side) {
    return side == Side.BLACK ? black : white;
  }

  long emptyBits(int word) {
    return layout.cellBits(word) & ~(black[word] | white[word]);
  }

  int indexOf(Cell cell) {
    if (!size().contains(cell)) {
      throw new IllegalArgumentException(cell + " is off the " + size() + " board");
    }
    return layout.index(cell);
  }

  @JsonValue
  private JsonFields toJson() {
    return JsonForms.of(this);
  }

  @JsonCreator
  private static Board fromJson(JsonInput json) {
    return JsonForms.board(json.versioned());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && hash == board.hash
        && size().equals(board.size())
        && Arrays.equals(black, board.black)
        && Arrays.equals(white, board.white);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hash);
  }

  /** Returns a diagram, with {@code X} for Black and {@code O} for White. */
  @Override
  public String toString() {
    return Diagram.of(this);
  }
}
