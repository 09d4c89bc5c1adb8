package dev.gomoku.ai.players.levels;

import dev.gomoku.ai.engine.threat.Shape;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.players.baselines.Runs;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Which of one side's lines a player notices on one turn. A line is noticed or overlooked as a
 * whole, by its strongest shape, and is harder to see if it is split or far from the latest moves.
 * A four is always noticed.
 */
public final class Attention {
  private static final int LINES_PER_DIRECTION = 2 * BoardSize.MAX_SIDE;
  private static final int LINES = Direction.values().length * LINES_PER_DIRECTION;
  private static final int MOVES_IN_MIND = 2;
  private static final int FIELD_OF_VIEW = 4;
  // Each adds to the number of times that a line has to catch the eye.
  private static final double SPLIT_DIFFICULTY = 1.5;
  private static final double DISTANT_DIFFICULTY = 1.5;

  private final Game game;
  private final ThreatBoard board;
  private final Side owner;
  private final List<Cell> latest = new ArrayList<>();
  private final int[] strongest = new int[LINES];
  private final double[] difficulty = new double[LINES];
  private final boolean[] overlooked = new boolean[LINES];
  private boolean overlooksThree;

  Attention(Game game, ThreatBoard board, Side owner, double attention, Random random) {
    this.game = game;
    this.board = board;
    this.owner = owner;
    List<Move> moves = game.moves();
    for (Move move : moves.subList(Math.max(0, moves.size() - MOVES_IN_MIND), moves.size())) {
      if (move instanceof Cell cell) {
        latest.add(cell);
      }
    }
    for (Cell cell : game.board().emptyCells()) {
      for (Direction direction : Direction.values()) {
        survey(cell, direction);
      }
    }
    for (int line = 0; line < LINES; line++) {
      if (strongest[line] >= Shape.OPEN_THREE && strongest[line] < Shape.FIVE) {
        overlooked[line] = random.nextDouble() >= StrictMath.pow(attention, difficulty[line]);
        overlooksThree |= overlooked[line] && strongest[line] == Shape.OPEN_FOUR;
      }
    }
  }

  /** Returns the {@link Shape} that the side's stone on an empty cell seems to make. */
  int shapeSeen(Cell cell, Direction direction) {
    int shape = shape(cell, direction);
    return overlooked[lineOf(cell, direction)] ? Math.min(shape, Shape.OPEN_ONE) : shape;
  }

  /** Tells whether an open three has gone unnoticed. */
  boolean overlooksThree() {
    return overlooksThree;
  }

  private void survey(Cell cell, Direction direction) {
    int shape = shape(cell, direction);
    int line = lineOf(cell, direction);
    if (shape < Shape.OPEN_THREE || shape < strongest[line]) {
      return;
    }
    double here =
        1
            + (extendsRun(cell, direction, shape) ? 0 : SPLIT_DIFFICULTY)
            + (isInView(cell) ? 0 : DISTANT_DIFFICULTY);
    difficulty[line] = shape > strongest[line] ? here : Math.min(here, difficulty[line]);
    strongest[line] = shape;
  }

  /** Whether the stones that the shape is made of lie in one unbroken run next to the cell. */
  private boolean extendsRun(Cell cell, Direction direction, int shape) {
    int stones = game.rules().runLength() - (shape >= Shape.FOUR ? 2 : 3);
    return Runs.leftOf(game.board(), cell, direction, owner) >= stones
        || Runs.rightOf(game.board(), cell, direction, owner) >= stones;
  }

  private boolean isInView(Cell cell) {
    return latest.isEmpty()
        || latest.stream().anyMatch(move -> distance(move, cell) <= FIELD_OF_VIEW);
  }

  private int shape(Cell cell, Direction direction) {
    int code = board.code(board.grid().indexOf(cell), ThreatBoard.indexOf(owner));
    int shape = Shape.in(code, direction.number());
    return shape == Shape.FORBIDDEN ? Shape.DEAD : shape;
  }

  private static int lineOf(Cell cell, Direction direction) {
    int offset = cell.x() * direction.stepY - cell.y() * direction.stepX;
    return direction.number() * LINES_PER_DIRECTION + Math.floorMod(offset, LINES_PER_DIRECTION);
  }

  public static int distance(Cell a, Cell b) {
    return Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
  }
}
