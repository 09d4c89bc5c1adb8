package dev.gomoku.ai.players.levels;

import dev.gomoku.ai.Score;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.engine.evaluation.ThreatEvaluation;
import dev.gomoku.ai.engine.threat.Shape;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * One turn of a player who does not look ahead. It plays the most urgent thing that it notices, and
 * otherwise a cell near the stones that builds or spoils lines.
 */
final class IntuitiveTurn {
  /** What a cell may be wanted for, least urgent first. */
  private enum Urge {
    NONE,
    STAY_NEAR,
    STOP_DOUBLE_THREE,
    MAKE_DOUBLE_THREE,
    STOP_FOUR_THREE,
    STOP_OPEN_FOUR,
    MAKE_FOUR_THREE,
    MAKE_OPEN_FOUR,
    STOP_FIVE,
    MAKE_FIVE
  }

  // By Shape. They are not the engine's weights, so that refitting those leaves a level as it is.
  private static final int[] BUILDING = {0, 1, 2, 4, 10, 11, 12, 12, 30, 34, 22, 40, 40};
  private static final int[] SPOILING = {0, 1, 2, 3, 8, 9, 10, 8, 24, 28, 14, 40, 40};
  private static final int NEAR = 2;
  private static final double PULL_TO_CENTER = 0.05;
  private static final double IMPRESSION_NOISE = 200;

  private final Game game;
  private final Skill skill;
  private final Random random;
  private final ThreatBoard board;
  private final Attention own;
  private final Attention opposing;
  private final List<Cell> stones = new ArrayList<>();

  IntuitiveTurn(Game game, Skill skill, Random random) {
    this.game = game;
    this.skill = skill;
    this.random = random;
    this.board = new ThreatBoard(game.position(), 0);
    // People watch their own lines more closely than the opponent's.
    this.own = new Attention(game, board, game.toMove(), Math.sqrt(skill.attention()), random);
    this.opposing = new Attention(game, board, game.toMove().opponent(), skill.attention(), random);
    for (Side side : Side.values()) {
      stones.addAll(game.board().stones(side));
    }
  }

  /** Tells whether an open three of the opponent's has gone unnoticed. */
  boolean overlooksThree() {
    return opposing.overlooksThree();
  }

  /** Returns how the position feels to the player. */
  Score impression() {
    double error = IMPRESSION_NOISE * skill.noise() * random.nextGaussian();
    return Score.estimate(game.toMove(), ThreatEvaluation.ofPositionAlone(board) + (int) error);
  }

  /** Returns how much the player wants a legal cell: its urge, and a fraction for its worth. */
  @SuppressWarnings("EnumOrdinal") // The order of the urges is their meaning.
  double liking(Cell cell) {
    double worth = 1;
    for (Direction direction : Direction.values()) {
      worth += BUILDING[own.shapeSeen(cell, direction)];
      worth += SPOILING[opposing.shapeSeen(cell, direction)];
    }
    worth /= 1 + PULL_TO_CENTER * Attention.distance(cell, game.board().size().center());
    Urge urge = urge(cell);
    // Far from the stones all cells look alike, and noise would scatter the moves over the board.
    if (urge != Urge.NONE && !stones.isEmpty()) {
      worth *= StrictMath.exp(skill.noise() * random.nextGaussian());
    }
    return urge.ordinal() + worth / (1 + worth);
  }

  private Urge urge(Cell cell) {
    boolean seesForks = random.nextDouble() < skill.forkSense();
    Threat made = threatSeen(own, cell, seesForks);
    boolean barred = board.isForbidden(board.grid().indexOf(cell), board.toMove() ^ 1);
    Threat stopped = barred ? Threat.NONE : threatSeen(opposing, cell, seesForks);
    Urge attack =
        switch (made) {
          case FIVE -> Urge.MAKE_FIVE;
          case OPEN_FOUR -> Urge.MAKE_OPEN_FOUR;
          case FOUR_THREE -> Urge.MAKE_FOUR_THREE;
          case DOUBLE_THREE -> Urge.MAKE_DOUBLE_THREE;
          default -> isNearPlay(cell) ? Urge.STAY_NEAR : Urge.NONE;
        };
    Urge defence =
        switch (stopped) {
          case FIVE -> Urge.STOP_FIVE;
          case OPEN_FOUR -> Urge.STOP_OPEN_FOUR;
          case FOUR_THREE -> Urge.STOP_FOUR_THREE;
          case DOUBLE_THREE -> Urge.STOP_DOUBLE_THREE;
          default -> Urge.NONE;
        };
    return attack.compareTo(defence) > 0 ? attack : defence;
  }

  private static Threat threatSeen(Attention attention, Cell cell, boolean seesForks) {
    int best = Shape.DEAD;
    int fours = 0;
    int threes = 0;
    for (Direction direction : Direction.values()) {
      int shape = attention.shapeSeen(cell, direction);
      best = Math.max(best, shape);
      fours += shape == Shape.FOUR ? 1 : 0;
      threes += Shape.isOpenThree(shape) ? 1 : 0;
    }
    if (best >= Shape.OPEN_FOUR) {
      return best == Shape.FIVE ? Threat.FIVE : Threat.OPEN_FOUR;
    }
    if (!seesForks || fours + threes < 2) {
      return Threat.NONE;
    }
    return fours > 1 ? Threat.OPEN_FOUR : fours == 1 ? Threat.FOUR_THREE : Threat.DOUBLE_THREE;
  }

  /** Whether the cell is near a stone and has a point: on the edge, only with a threat at stake. */
  private boolean isNearPlay(Cell cell) {
    if (stones.isEmpty()) {
      return Attention.distance(cell, game.board().size().center()) <= 1;
    }
    int best = Shape.DEAD;
    for (Direction direction : Direction.values()) {
      best = Math.max(best, own.shapeSeen(cell, direction));
      best = Math.max(best, opposing.shapeSeen(cell, direction));
    }
    return best >= (isOnEdge(cell) ? Shape.OPEN_THREE : Shape.BLOCKED_TWO)
        && stones.stream().anyMatch(stone -> Attention.distance(stone, cell) <= NEAR);
  }

  private boolean isOnEdge(Cell cell) {
    return !game.board().size().contains(cell.x() - 1, cell.y() - 1)
        || !game.board().size().contains(cell.x() + 1, cell.y() + 1);
  }
}
