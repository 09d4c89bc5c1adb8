package dev.gomoku.ai.review;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.Shape;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds one side's {@link ThreatPoint}s in a position that is not over. */
final class ThreatScan {
  private static final int WALL = -1;

  private final ThreatBoard board;
  private final Grid grid;
  private final Side side;
  private final int own;
  private final int runLength;

  ThreatScan(Position position, Side side) {
    this.board = new ThreatBoard(position, 2);
    this.grid = board.grid();
    this.side = side;
    this.own = ThreatBoard.indexOf(side);
    this.runLength = position.rules().runLength();
    if (board.toMove() != own) {
      board.pass();
    }
  }

  List<ThreatPoint> points() {
    List<ThreatPoint> points = new ArrayList<>();
    for (int cell = 0; cell < grid.area(); cell++) {
      if (board.isEmpty(cell)
          && Kind.of(board.code(cell, own)) >= Kind.DOUBLE_THREE
          && !board.isForbidden(cell, own)) {
        addPoint(cell, points);
      }
    }
    return ImmutableList.sortedCopyOf(
        Comparator.comparing(ThreatPoint::threat).reversed().thenComparing(ThreatPoint::cell),
        points);
  }

  private void addPoint(int cell, List<ThreatPoint> points) {
    int code = withoutFalseThrees(cell);
    Threat threat =
        switch (Kind.of(code)) {
          case Kind.FIVE -> Threat.FIVE;
          case Kind.OPEN_FOUR -> Threat.OPEN_FOUR;
          case Kind.FOUR_THREE -> Threat.FOUR_THREE;
          case Kind.DOUBLE_THREE -> Threat.DOUBLE_THREE;
          default -> Threat.NONE;
        };
    if (threat == Threat.NONE) {
      return;
    }
    int weakest =
        threat == Threat.FIVE
            ? Shape.FIVE
            : threat == Threat.OPEN_FOUR ? Shape.FOUR : Shape.OPEN_THREE;
    Set<Cell> stones = new HashSet<>();
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int shape = Shape.in(code, direction);
      if (shape >= weakest && shape <= Shape.FIVE) {
        addStones(cell, direction, shape, stones);
      }
    }
    points.add(new ThreatPoint(side, grid.cellAt(cell), threat, stones));
  }

  /** Returns the cell's shapes, less each three whose open-four points would all be forbidden. */
  private int withoutFalseThrees(int cell) {
    int code = board.code(cell, own);
    if (board.hasFouls(own)) {
      board.make(cell);
      for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
        if (Shape.isOpenThree(Shape.in(code, direction)) && !canOpenFour(cell, direction)) {
          code &= ~(15 << (4 * direction));
        }
      }
      board.undo();
    }
    return code;
  }

  private boolean canOpenFour(int stone, int direction) {
    for (int offset = 1 - runLength; offset < runLength; offset++) {
      int cell = stone + offset * grid.step(direction);
      if (contentAt(stone, direction, offset) == ThreatBoard.EMPTY
          && Shape.in(board.code(cell, own), direction) == Shape.OPEN_FOUR
          && !board.isForbidden(cell, own)) {
        return true;
      }
    }
    return false;
  }

  /** Adds the stones of each stretch through the cell that has room for a five and holds enough. */
  private void addStones(int cell, int direction, int shape, Set<Cell> stones) {
    int needed = runLength - (shape == Shape.FIVE ? 1 : Shape.isFour(shape) ? 2 : 3);
    for (int first = 1 - runLength; first <= 0; first++) {
      if (hasRoom(cell, direction, first)) {
        List<Cell> held = new ArrayList<>();
        for (int offset = first; offset < first + runLength; offset++) {
          if (contentAt(cell, direction, offset) == own) {
            held.add(grid.cellAt(cell + offset * grid.step(direction)));
          }
        }
        if (held.size() >= needed) {
          stones.addAll(held);
        }
      }
    }
  }

  private boolean hasRoom(int cell, int direction, int first) {
    for (int offset = first; offset < first + runLength; offset++) {
      int content = contentAt(cell, direction, offset);
      if (content != own && content != ThreatBoard.EMPTY) {
        return false;
      }
    }
    return board.rules().overline(side) == Overline.WINS
        || (contentAt(cell, direction, first - 1) != own
            && contentAt(cell, direction, first + runLength) != own);
  }

  private int contentAt(int cell, int direction, int offset) {
    int x = grid.x(cell) + offset * Direction.numbered(direction).stepX;
    int y = grid.y(cell) + offset * Direction.numbered(direction).stepY;
    return grid.size().contains(x, y) ? board.stoneAt(cell + offset * grid.step(direction)) : WALL;
  }
}
