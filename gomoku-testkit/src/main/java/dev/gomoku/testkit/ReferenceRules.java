package dev.gomoku.testkit;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The rules written plainly and slowly, on arrays. It reads a {@link Rules} value's settings and
 * uses none of its judgements, so each can be held to the other. Immutable.
 *
 * <p>A grid is indexed {@code [x][y]} and holds 0 for an empty point, 1 for Black and 2 for White.
 * It is never changed. A point off the grid, or a grid that is no such board, is refused with
 * {@link IllegalArgumentException}.
 */
public final class ReferenceRules {
  private final Rules rules;

  private ReferenceRules(Rules rules) {
    this.rules = Objects.requireNonNull(rules, "rules");
  }

  /** Returns the reference for some rules. */
  public static ReferenceRules of(Rules rules) {
    return new ReferenceRules(rules);
  }

  /**
   * Tells whether a side's stone on the point is in a winning run, whether it has been placed yet
   * or not. False if the opponent's stone is there.
   */
  public boolean winsAt(int[][] grid, int x, int y, Side side) {
    checkPoint(grid, x, y);
    return grid[x][y] != ReferenceGrids.stone(side.opponent())
        && anyWins(lines(ReferenceGrids.with(grid, x, y, side), x, y, side));
  }

  /** Returns the cells of all a side's winning runs, by column and then by row. */
  public List<Cell> winningCells(int[][] grid, Side side) {
    checkPoint(grid, 0, 0);
    ImmutableList.Builder<Cell> cells = ImmutableList.builder();
    for (int x = 0; x < grid.length; x++) {
      for (int y = 0; y < grid[x].length; y++) {
        if (grid[x][y] == ReferenceGrids.stone(side) && anyWins(lines(grid, x, y, side))) {
          cells.add(Cell.of(x, y));
        }
      }
    }
    return cells.build();
  }

  /**
   * Returns the foul that a side would commit by playing the point. A winning move is never a foul,
   * and an occupied point has none.
   */
  public Optional<Foul> foulAt(int[][] grid, int x, int y, Side side) {
    checkPoint(grid, x, y);
    return foulAt(grid, x, y, side, Integer.MAX_VALUE);
  }

  /** With the recursion cut off at a depth, below which every apparent three counts. */
  Optional<Foul> foulAt(int[][] grid, int x, int y, Side side, int depth) {
    Set<Foul> forbidden = rules.forbidden(side);
    if (grid[x][y] != ReferenceGrids.EMPTY || forbidden.isEmpty()) {
      return Optional.empty();
    }
    int[][] after = ReferenceGrids.with(grid, x, y, side);
    List<ReferenceLine> lines = lines(after, x, y, side);
    if (anyWins(lines)) {
      return Optional.empty();
    }
    if (forbidden.contains(Foul.OVERLINE) && lines.stream().anyMatch(ReferenceLine::hasOverline)) {
      return Optional.of(Foul.OVERLINE);
    }
    if (forbidden.contains(Foul.DOUBLE_FOUR)
        && lines.stream().mapToInt(ReferenceLine::fours).sum() > 1) {
      return Optional.of(Foul.DOUBLE_FOUR);
    }
    if (forbidden.contains(Foul.DOUBLE_THREE) && hasTwoRealThrees(after, lines, side, depth)) {
      return Optional.of(Foul.DOUBLE_THREE);
    }
    return Optional.empty();
  }

  private boolean hasTwoRealThrees(int[][] grid, List<ReferenceLine> lines, Side side, int depth) {
    List<ReferenceLine> threes = new ArrayList<>(lines);
    threes.removeIf(line -> line.straightFourPoints().isEmpty() || line.fours() > 0);
    return threes.size() > 1
        && threes.stream().filter(line -> depth == 0 || isReal(grid, line, side, depth - 1)).count()
            > 1;
  }

  private boolean isReal(int[][] grid, ReferenceLine three, Side side, int depth) {
    for (int point : three.straightFourPoints()) {
      int x = three.x(point);
      int y = three.y(point);
      if (!winsAt(grid, x, y, side) && foulAt(grid, x, y, side, depth).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  static List<ReferenceLine> linesThrough(Placement move) {
    return of(move.before().rules()).lines(move.gridAfter(), move.x(), move.y(), move.side());
  }

  List<ReferenceLine> lines(int[][] grid, int x, int y, Side side) {
    List<ReferenceLine> lines = new ArrayList<>();
    for (ReferenceDirection direction : ReferenceDirection.values()) {
      lines.add(new ReferenceLine(rules, grid, side, x, y, direction));
    }
    return lines;
  }

  private static boolean anyWins(List<ReferenceLine> lines) {
    return Iterables.any(lines, ReferenceLine::wins);
  }

  private static void checkPoint(int[][] grid, int x, int y) {
    BoardSize size = new BoardSize(grid.length, grid.length == 0 ? 0 : grid[0].length);
    checkArgument(size.contains(x, y), "x=%s, y=%s is off the %s grid", x, y, size);
    for (int[] column : grid) {
      checkArgument(column.length == size.height(), "the grid's columns differ in length");
      for (int stone : column) {
        checkArgument(stone >= 0 && stone <= 2, "a grid holds 0, 1 and 2, not %s", stone);
      }
    }
  }
}
