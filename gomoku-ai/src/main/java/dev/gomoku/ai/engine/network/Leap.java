package dev.gomoku.ai.engine.network;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import dev.gomoku.core.BoardSize;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** A step that lies on no line, in any of its eight directions. The knight's move is 1x2. */
public record Leap(int shorter, int longer) {
  /** The most cells that lie one leap from a cell. */
  public static final int DIRECTIONS = 8;

  private static final int LONGEST = 4;
  private static final ConcurrentMap<Map.Entry<Leap, BoardSize>, int[][]> TARGETS =
      new ConcurrentHashMap<>();

  /** Refuses a step along a line, whose stones a cell sees already. */
  public Leap {
    checkArgument(
        0 < shorter && shorter < longer && longer <= LONGEST,
        "a leap is AxB with 0 < A < B <= %s, not %sx%s",
        LONGEST,
        shorter,
        longer);
  }

  static Leap parse(String text) {
    checkArgument(
        CharMatcher.inRange('0', '9').replaceFrom(text, '0').equals("0x0"),
        "'%s' is not a leap such as 1x2",
        text);
    return new Leap(text.charAt(0) - '0', text.charAt(2) - '0');
  }

  /**
   * Returns, for each cell of a board, the cells this leap away. The arrays must not be changed.
   */
  public int[][] targetsOn(BoardSize size) {
    return TARGETS.computeIfAbsent(
        Maps.immutableEntry(this, size),
        unused -> {
          int[][] targets = new int[size.area()][];
          Arrays.setAll(
              targets, cell -> targetsFrom(cell % size.width(), cell / size.width(), size));
          return targets;
        });
  }

  private int[] targetsFrom(int x, int y, BoardSize size) {
    int[] cells = new int[DIRECTIONS];
    int found = 0;
    int dx = shorter;
    int dy = longer;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      if (size.contains(x + dx, y + dy)) {
        cells[found++] = (y + dy) * size.width() + x + dx;
      }
      // Mirror images in a diagonal and in an axis, by turns, go once round the cell.
      boolean inDiagonal = direction % 2 == 0;
      int nextX = inDiagonal ? dy : dx;
      dy = inDiagonal ? dx : -dy;
      dx = nextX;
    }
    return Arrays.copyOf(cells, found);
  }

  @Override
  public String toString() {
    return shorter + "x" + longer;
  }
}
