package dev.gomoku.ai.engine.search;

import java.util.Locale;

/**
 * The numbers that shape the search: each with the engine's value and the range in which it can be
 * tuned. Depths are in plies, margins in points, and shortfalls and bonuses in the ranks of moves.
 *
 * <p>A fourth number is for an idea that relies on the network's policy. It switches the idea off
 * where other ranks order the moves.
 */
public enum SearchParameter {
  ASPIRATION_WINDOW(34, 10, 130),
  FUTILITY_MARGIN(35, 0, 200),
  FUTILITY_PER_PLY(65, 15, 150),
  IMPROVING_RELIEF(50, 0, 160),
  RAZOR_BELOW_DEPTH(1.8, 0, 6),
  RAZOR_MARGIN(40, 0, 240),
  RAZOR_PER_PLY(100, 10, 200),
  /** The reply to a four costs no depth, and gives back this much of what the four cost. */
  FOUR_REFUND(0.15, 0, 0.9),
  /** What an answer to an open three costs. */
  DEFENSE_COST(0.4, 0.1, 1.3),
  SINGULAR_MARGIN_PER_PLY(4, 1, 20),
  NO_HASH_MOVE_REDUCTION(0.7, 0, 2),
  /** A move is dropped if it ranks further below the best than this, and so much a ply. */
  SHORTFALL_LIMIT(30, 0, 150),
  SHORTFALL_PER_PLY(25, 5, 85),
  REDUCTION_PER_SHORTFALL(0.018, 0, 0.04),
  CUT_NODE_REDUCTION(0.8, 0, 2.4),
  PV_NODE_RELIEF(1.15, 0, 2.4),
  THREAT_RELIEF(0.5, -0.5, 2),
  RAISED_ALPHA_REDUCTION(0.5, 0, 1.6),
  LATE_MOVE_SCALE(0.9, 0, 1.6),
  MOVE_COUNT_BASE(2, 1, 9),
  MOVE_COUNT_POWER(1.4, 0.6, 2.2),
  HISTORY_PER_ORDER_POINT(80, 20, 260),
  COUNTER_MOVE_BONUS(40, 0, 120),
  ASPIRATION_FROM_DEPTH(5, 2, 10),
  SINGULAR_FROM_DEPTH(9, 3, 13),
  /** How much shallower than the node the table's entry may be for a singular test. */
  SINGULAR_ENTRY_SLACK(3, 0, 8),
  SINGULAR_EXTENSION(1, 0, 2),
  NO_HASH_MOVE_FROM_DEPTH(2, 1, 11),
  RAISED_ALPHA_ABOVE_DEPTH(2, 0, 8),
  REDUCE_FROM_DEPTH(1.5, 1, 6),
  DEPTH_LEFT_BY_REDUCTION(0.9, 0, 2.5),
  /** What a cut-off adds to a move's history: this, and so much for the square of the depth. */
  HISTORY_BASE(16, 0, 160),
  HISTORY_PER_SQUARE_DEPTH(8, 0, 32),
  /** For a threat in line with a point that is forbidden to the defender. */
  TRAP_BONUS(96, 0, 240),
  THREAT_AGAINST_FOULS_BONUS(16, -30, 90),
  /** How much of a {@link ScoreCorrection} a static score gets. */
  CORRECTION_SHARE(0.7, 0, 1.2, 0),
  /** How far the score of a futile node is taken back towards beta. */
  FUTILITY_DAMPING(0.55, 0, 1, 0),
  /** The same for a cut-off: the plies that beta counts for, against the depth. */
  CUT_OFF_DAMPING(3, 0, 6, 0),
  /**
   * The plies by which a reduced move's second search is deeper if the first ended a clear lead
   * above alpha, and shallower if it ended within a narrow one.
   */
  SECOND_SEARCH_SHIFT(0.6, 0, 1.6, 0),
  CLEAR_LEAD(80, 20, 200),
  NARROW_LEAD(15, 0, 70),
  /** A root move is reduced by this for each rank by which its shortfall exceeds the usual one. */
  ROOT_REDUCTION_PER_SHORTFALL(0.013, 0, 0.04, 0),
  USUAL_ROOT_SHORTFALL(40, -40, 160),
  /** From this depth, a node that is not in the table first looks for a win by fours. */
  FOURS_FROM_DEPTH(0, 0, 6, Double.POSITIVE_INFINITY),
  /** How far apart on a line two fours of that search may lie: 3 or 4 cells. */
  FOURS_REACH(4, 3, 4, 3),
  /** The share of each move's history that a search keeps if it builds on the table. */
  HISTORY_KEPT(0.5, 0, 1, 0),
  /** A cell whose shapes promise less than this is ranked last. Each ply lowers the bar. */
  LEAST_PROMISE(60, 0, 120, 0),
  PROMISE_WAIVED_PER_PLY(5, 0, 15),
  /** At the horizon, a side that has a fork and is less than this below beta gets one more move. */
  FORK_MARGIN(450, 0, 1000, 0),
  /** What a node that faces an open three adds to the margin of futility. */
  FUTILITY_FACING_THREE(100, 0, 200, 0),
  /** The margin of futility grows as this power of the fall that the network expects. */
  DOUBT_POWER(1, 0, 1.6, 0);

  public final double usual;
  public final double min;
  public final double max;

  /** Not a number if the policy makes no difference. */
  final double withoutPolicy;

  SearchParameter(double usual, double min, double max) {
    this(usual, min, max, Double.NaN);
  }

  SearchParameter(double usual, double min, double max, double withoutPolicy) {
    this.usual = usual;
    this.min = min;
    this.max = max;
    this.withoutPolicy = withoutPolicy;
  }

  /** The name that users know it by. Their files hold it, so it must stay. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
