package dev.gomoku.ai.search;

import java.util.Locale;

/** The numbers of the search that can be tuned, with their ranges. Depths are in plies. */
public enum SearchParameter {
  ASPIRATION_WINDOW(34, 10, 130),
  FUTILITY_MARGIN(55, 0, 200),
  FUTILITY_PER_PLY(65, 15, 150),
  IMPROVING_RELIEF(42, 0, 160),
  RAZOR_BELOW_DEPTH(1.2, 0, 6),
  RAZOR_MARGIN(40, 0, 240),
  RAZOR_PER_PLY(75, 10, 200),
  /** The reply to a four costs no depth, and gives back this much of what the four cost. */
  FOUR_REFUND(0.2, 0, 0.9),
  /** What an answer to an open three costs. */
  DEFENSE_COST(0.5, 0.1, 1.3),
  SINGULAR_MARGIN_PER_PLY(4, 1, 20),
  NO_HASH_MOVE_REDUCTION(0.7, 0, 2),
  /** A move is dropped if it ranks further below the best than this, and so much a ply. */
  SHORTFALL_LIMIT(30, 0, 150),
  SHORTFALL_PER_PLY(30, 5, 85),
  REDUCTION_PER_SHORTFALL(0.013, 0, 0.04),
  CUT_NODE_REDUCTION(0.8, 0, 2.4),
  PV_NODE_RELIEF(0.8, 0, 2.4),
  THREAT_RELIEF(0.15, -0.5, 2),
  RAISED_ALPHA_REDUCTION(0.5, 0, 1.6),
  LATE_MOVE_SCALE(0.8, 0, 1.6),
  MOVE_COUNT_BASE(2, 1, 9),
  MOVE_COUNT_POWER(1.4, 0.6, 2.2),
  HISTORY_PER_ORDER_POINT(80, 20, 260),
  COUNTER_MOVE_BONUS(40, 0, 120);

  public final double usual;
  public final double min;
  public final double max;

  SearchParameter(double usual, double min, double max) {
    this.usual = usual;
    this.min = min;
    this.max = max;
  }

  /** The name that users know it by. Their files hold it, so it must stay. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
