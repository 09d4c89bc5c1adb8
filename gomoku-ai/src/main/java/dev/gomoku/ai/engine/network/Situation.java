package dev.gomoku.ai.engine.network;

import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;

/** What the threat counters tell the network about a whole position. */
public final class Situation {
  /** The number of strong kinds of cell. */
  public static final int KINDS = Kind.OPEN_FOUR - Kind.DOUBLE_THREE + 1;

  /** The number of {@link #flags}. */
  public static final int FLAGS = 2 * KINDS;

  /** The number of degrees of {@link #pressure}. */
  public static final int PRESSURES = 3;

  private Situation() {}

  /** A bit for each strong kind of cell that the mover has, and above those the waiter's. */
  public static int flags(ThreatBoard board) {
    return kindsHeld(board, board.toMove()) | kindsHeld(board, board.toMove() ^ 1) << KINDS;
  }

  private static int kindsHeld(ThreatBoard board, int side) {
    int held = 0;
    for (int bit = 0; bit < KINDS; bit++) {
      held |= Math.min(1, board.count(side, Kind.DOUBLE_THREE + bit)) << bit;
    }
    return held;
  }

  /** 2 if the mover faces an open three, 1 if it faces a fork, and else 0. */
  public static int pressure(ThreatBoard board) {
    int waiter = board.toMove() ^ 1;
    if (board.hasAtLeast(waiter, Kind.OPEN_FOUR)) {
      return 2;
    }
    return Math.min(1, board.forks(waiter));
  }
}
