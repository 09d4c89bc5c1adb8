package dev.gomoku.core;

/** What a run longer than the winning length means for the side that makes it. */
public enum Overline {
  /** It wins, even with both ends blocked. */
  WINS,
  /** It may be played, and does not win. */
  NO_WIN,
  /** It is a {@link Foul#OVERLINE foul}. */
  FORBIDDEN
}
