package dev.gomoku.core.opening;

/** One of the two players, who keeps the seat while an opening protocol swaps the sides. */
public enum Seat {
  /** The player who opens, as provisional Black. */
  FIRST,
  /** The other player. */
  SECOND;

  /** Returns the other seat. */
  public Seat opponent() {
    return this == FIRST ? SECOND : FIRST;
  }
}
