package dev.gomoku.ai.engine.search;

import dev.gomoku.ai.engine.threat.Grid;

/**
 * How long one move thinks on a game clock, where time saved serves a later move: less than its
 * share while the iterations agree, and more when the best move changes or its score falls.
 */
public final class Pace {
  /** No iteration begins after this many of the move's fair shares. */
  private static final float SHARES_WHEN_CALM = 0.6f;

  private static final float SHARES_FOR_NEW_MOVE = 0.8f;
  private static final float SHARES_FOR_ALARMING_FALL = 0.8f;
  private static final int ALARMING_FALL = 100;
  private static final float UNREST_KEPT_PER_ITERATION = 0.5f;
  private static final int MOST_SHARES = 3;

  private final long shareNanos;
  private int bestCell = Grid.NO_CELL;
  private int score;
  private float unrest;

  /** Takes the move's fair share of the clock. */
  public Pace(long shareNanos) {
    this.shareNanos = shareNanos;
  }

  /** Returns the time at which even an unsettled search has to end. */
  public long longestNanos(long clockNanos) {
    return Math.min(clockNanos / 2, MOST_SHARES * shareNanos);
  }

  /** Takes the best move of the iteration that has just ended. */
  public boolean allowsAnotherIteration(RootMove best, long elapsedNanos) {
    boolean isFirst = bestCell == Grid.NO_CELL;
    int fall = isFirst ? 0 : Math.max(0, Math.min(ALARMING_FALL, score - best.score));
    unrest *= UNREST_KEPT_PER_ITERATION;
    unrest += !isFirst && best.cell != bestCell ? SHARES_FOR_NEW_MOVE : 0;
    unrest += SHARES_FOR_ALARMING_FALL * fall / ALARMING_FALL;
    bestCell = best.cell;
    score = best.score;
    return elapsedNanos < shareNanos * (SHARES_WHEN_CALM + unrest);
  }
}
