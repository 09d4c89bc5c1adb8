package dev.gomoku.ai;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Side;
import java.util.Optional;

/** Turns the search's numbers into the API's values, without allocating. */
final class PublicNames {
  private static final ImmutableList<Optional<Side>> SIDES =
      ImmutableList.of(Optional.of(Side.BLACK), Optional.of(Side.WHITE), Optional.empty());

  private PublicNames() {}

  /** Gives nothing for {@link ThreatBoard#EMPTY}. */
  static Optional<Side> side(int side) {
    return SIDES.get(side);
  }

  /** What a side's stone on a cell would make, if it may be played. */
  static Threat threat(ThreatBoard board, int cell, int side) {
    if (!board.isEmpty(cell) || board.isForbidden(cell, side)) {
      return Threat.NONE;
    }
    return switch (Kind.of(board.code(cell, side))) {
      case Kind.FIVE -> Threat.FIVE;
      case Kind.OPEN_FOUR -> Threat.OPEN_FOUR;
      case Kind.FOUR_THREE -> Threat.FOUR_THREE;
      case Kind.FOUR, Kind.FOUR_PLUS -> Threat.FOUR;
      case Kind.DOUBLE_THREE -> Threat.DOUBLE_THREE;
      case Kind.OPEN_THREE -> Threat.OPEN_THREE;
      case Kind.BLOCKED_THREE -> Threat.BLOCKED_THREE;
      case Kind.OPEN_TWO -> Threat.OPEN_TWO;
      default -> Threat.NONE;
    };
  }
}
