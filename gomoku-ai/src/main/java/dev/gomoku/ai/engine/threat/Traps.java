package dev.gomoku.ai.engine.threat;

/** Finds threats that aim at a point which the defender is forbidden to take. */
public final class Traps {
  private Traps() {}

  /** Tells whether the mover's stone would make a three or a four in line with such a point. */
  public static boolean isSetAt(ThreatBoard board, int cell) {
    int attacker = board.toMove();
    if (board.kind(cell, attacker) < Kind.BLOCKED_THREE) {
      return false;
    }
    int code = board.code(cell, attacker);
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      if (Shape.in(code, direction) >= Shape.BLOCKED_THREE && meetsFoul(board, cell, direction)) {
        return true;
      }
    }
    return false;
  }

  private static boolean meetsFoul(ThreatBoard board, int cell, int direction) {
    Lines lines = board.lines();
    int attacker = board.toMove();
    for (int rest = lines.emptyOffsets(cell, direction, attacker); rest != 0; rest &= rest - 1) {
      if (board.isForbidden(lines.firstCell(rest, cell, direction), attacker ^ 1)) {
        return true;
      }
    }
    return false;
  }
}
