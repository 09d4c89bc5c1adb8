package dev.gomoku.ai.engine.threat;

/** Wins and losses that the threat counters prove without a search. */
public final class Verdicts {
  private Verdicts() {}

  /** Returns the plies in which the side to move wins, minus those in which it loses, or 0. */
  public static int of(ThreatBoard board) {
    int mover = board.toMove();
    int waiter = mover ^ 1;
    if (board.count(mover, Kind.FIVE) > 0) {
      return 1;
    }
    if (board.count(waiter, Kind.FIVE) > 0) {
      return cannotBlock(board, mover) ? -2 : 0;
    }
    if (board.count(mover, Kind.OPEN_FOUR) > 0) {
      return 3;
    }
    return winsWithThree(board, mover) ? 5 : 0;
  }

  /** The counters settle a plain win or a four in the search, so no network has learnt those. */
  public static boolean needsNoNetwork(ThreatBoard board) {
    return of(board) != 0 || board.count(board.toMove() ^ 1, Kind.FIVE) > 0;
  }

  private static boolean cannotBlock(ThreatBoard board, int mover) {
    // With blocked ends there are other defences than taking the five's point.
    if (board.rules().blockedEnds()) {
      return false;
    }
    return board.count(mover ^ 1, Kind.FIVE) > 1
        || (board.hasFouls(mover) && board.isForbidden(board.find(mover ^ 1, Kind.FIVE), mover));
  }

  private static boolean winsWithThree(ThreatBoard board, int mover) {
    if (board.forks(mover) == 0 || board.hasFouls(mover)) {
      return false;
    }
    if (!board.hasAtLeast(mover ^ 1, Kind.FOUR)) {
      return true;
    }
    return board.count(mover, Kind.FOUR_THREE) > 0
        && isPlain(board, mover)
        && unanswerableFourThree(board, mover);
  }

  private static boolean unanswerableFourThree(ThreatBoard board, int mover) {
    for (int word = 0; word < board.grid().words(); word++) {
      for (long rest = board.forcingCells(mover, word); rest != 0; rest &= rest - 1) {
        int cell = word << 6 | Long.numberOfTrailingZeros(rest);
        if (board.kind(cell, mover) == Kind.FOUR_THREE
            && board.kind(replyToFour(board, cell, mover), mover ^ 1) < Kind.FOUR) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a side's four has a single reply, and its open three can always be followed up. */
  static boolean isPlain(ThreatBoard board, int side) {
    return !board.hasFouls(side) && !board.rules().blockedEnds();
  }

  /** The cell that stops the one four that a side would make at {@code cell}. */
  static int replyToFour(ThreatBoard board, int cell, int side) {
    int code = board.code(cell, side);
    int direction = 0;
    while (Shape.in(code, direction) != Shape.FOUR) {
      direction++;
    }
    return board.lines().firstCell(board.lines().spoilers(cell, direction, side), cell, direction);
  }
}
