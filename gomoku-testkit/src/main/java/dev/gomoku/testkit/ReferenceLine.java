package dev.gomoku.testkit;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;

/** One line of a grid as one side sees it, with its points numbered from a stone at 0. */
final class ReferenceLine {
  private static final int EDGE = -1;

  private final Rules rules;
  private final int[][] grid;
  private final Side side;
  private final int originX;
  private final int originY;
  private final ReferenceDirection direction;

  /** The grid is borrowed: stones are tried on it and taken off again. */
  ReferenceLine(Rules rules, int[][] grid, Side side, int x, int y, ReferenceDirection direction) {
    this.rules = rules;
    this.grid = grid;
    this.side = side;
    this.originX = x;
    this.originY = y;
    this.direction = direction;
  }

  ReferenceDirection direction() {
    return direction;
  }

  int x(int point) {
    return originX + point * direction.stepX;
  }

  int y(int point) {
    return originY + point * direction.stepY;
  }

  Cell cell(int point) {
    return Cell.of(x(point), y(point));
  }

  boolean wins() {
    return winsThrough(0);
  }

  boolean hasOverline() {
    int length = rules.runLength() + 1;
    for (int first = 1 - length; first <= 0; first++) {
      if (allOwn(first, first + length - 1)) {
        return true;
      }
    }
    return false;
  }

  int fours() {
    List<Integer> fivePoints = fivePoints();
    boolean straightFour = fivePoints.size() == 2 && fivePoints.get(1) - fivePoints.get(0) == 5;
    return straightFour ? 1 : fivePoints.size();
  }

  /** The points that would make a winning run through the stone. */
  List<Integer> fivePoints() {
    List<Integer> fivePoints = new ArrayList<>();
    for (int point = -4; point <= 4; point++) {
      if (completesFive(point)) {
        fivePoints.add(point);
      }
    }
    return fivePoints;
  }

  /** The side's stones that stand in a run with a point, or would if it were played. */
  List<Cell> runThrough(int point) {
    int first = point;
    while (isOwn(first - 1)) {
      first--;
    }
    List<Cell> stones = new ArrayList<>();
    for (int next = first; next == point || isOwn(next); next++) {
      if (isOwn(next)) {
        stones.add(cell(next));
      }
    }
    return stones;
  }

  /** The points that would make a straight four through the stone, whether permitted or not. */
  List<Integer> straightFourPoints() {
    List<Integer> points = new ArrayList<>();
    for (int point = -3; point <= 3; point++) {
      if (at(point) == ReferenceGrids.EMPTY) {
        put(point, ReferenceGrids.stone(side));
        for (int first = Math.max(0, point) - 3; first <= Math.min(0, point); first++) {
          if (allOwn(first, first + 3) && completesFive(first - 1) && completesFive(first + 4)) {
            points.add(point);
          }
        }
        put(point, ReferenceGrids.EMPTY);
      }
    }
    return points;
  }

  private boolean completesFive(int point) {
    if (at(point) != ReferenceGrids.EMPTY) {
      return false;
    }
    put(point, ReferenceGrids.stone(side));
    boolean five = allOwn(Math.min(0, point), Math.max(0, point)) && winsThrough(point);
    put(point, ReferenceGrids.EMPTY);
    return five;
  }

  /** Slides a window of the winning length over the point, and looks just outside a full one. */
  private boolean winsThrough(int point) {
    for (int last = point; last < point + rules.runLength(); last++) {
      int first = last - rules.runLength() + 1;
      if (allOwn(first, last)) {
        int own = ReferenceGrids.stone(side);
        if (at(first - 1) == own || at(last + 1) == own) {
          return rules.overline(side) == Overline.WINS;
        }
        int enemy = ReferenceGrids.stone(side.opponent());
        return !(rules.blockedEnds() && at(first - 1) == enemy && at(last + 1) == enemy);
      }
    }
    return false;
  }

  private boolean allOwn(int first, int last) {
    for (int point = first; point <= last; point++) {
      if (!isOwn(point)) {
        return false;
      }
    }
    return true;
  }

  private boolean isOwn(int point) {
    return at(point) == ReferenceGrids.stone(side);
  }

  private int at(int point) {
    int x = x(point);
    int y = y(point);
    return x >= 0 && x < grid.length && y >= 0 && y < grid[x].length ? grid[x][y] : EDGE;
  }

  private void put(int point, int stone) {
    grid[x(point)][y(point)] = stone;
  }
}
