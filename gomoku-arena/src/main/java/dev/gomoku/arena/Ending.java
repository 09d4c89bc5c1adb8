package dev.gomoku.arena;

import com.google.common.base.Ascii;

/** Why a game of a match ended. All but the first three are forfeits by the loser. */
public enum Ending {
  /** The winner made a winning run. */
  RUN,
  /** A draw: no cell is empty. */
  FULL_BOARD,
  /** A draw: both sides passed in a row. */
  TWO_PASSES,
  /** The loser played a forbidden point. */
  FOUL,
  /** The loser's answer was no move that can be played, or broke the opening protocol. */
  ILLEGAL_MOVE,
  /** The loser's strategy threw. */
  EXCEPTION,
  /** The loser answered too late or, as an outside brain, not at all. */
  TIMEOUT,
  /** The loser's process ended. */
  CRASH,
  /** The loser's process wrote more than any brain needs to. */
  FLOOD,
  /** The loser's process answered with an error, or with something that is no answer. */
  BAD_REPLY,
  /** The loser ignored the stop and an interrupt, and its thread was left running. */
  HANG,
  /** The loser did not play, because it had hung earlier in the run. */
  DISQUALIFIED;

  /** Tells whether the loser lost by a fault rather than on the board. */
  public boolean isForfeit() {
    return this != RUN && this != FULL_BOARD && this != TWO_PASSES;
  }

  /** Returns a name such as {@code illegal-move}, as in files and reports. */
  public String id() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }

  /** Returns {@link #id}. */
  @Override
  public String toString() {
    return id();
  }
}
