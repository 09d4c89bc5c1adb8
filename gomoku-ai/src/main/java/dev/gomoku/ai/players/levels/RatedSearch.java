package dev.gomoku.ai.players.levels;

import dev.gomoku.ai.engine.search.SearchParameter;
import dev.gomoku.ai.engine.search.SearchSettings;

/**
 * The search that the levels were rated with. It is frozen, so the engine can be tuned freely. A
 * new parameter does not compile until it has a value here, which must be the one that changes
 * nothing.
 */
final class RatedSearch {
  /** The nodes of the weakest level that searches. Only a tighter limit ends a search sooner. */
  private static final long FEWEST_RATED_NODES = 120;

  static final SearchSettings SETTINGS =
      new SearchSettings(RatedSearch::valueOf, FEWEST_RATED_NODES);

  private RatedSearch() {}

  private static double valueOf(SearchParameter parameter) {
    return switch (parameter) {
      case ASPIRATION_WINDOW -> 34;
      case FUTILITY_MARGIN -> 55;
      case FUTILITY_PER_PLY -> 65;
      case IMPROVING_RELIEF -> 42;
      case RAZOR_BELOW_DEPTH -> 2.5;
      case RAZOR_MARGIN -> 40;
      case RAZOR_PER_PLY -> 75;
      case FOUR_REFUND -> 0.2;
      case DEFENSE_COST -> 0.7;
      case SINGULAR_MARGIN_PER_PLY -> 4;
      case NO_HASH_MOVE_REDUCTION -> 0.7;
      case SHORTFALL_LIMIT -> 30;
      case SHORTFALL_PER_PLY -> 38;
      case REDUCTION_PER_SHORTFALL -> 0.013;
      case CUT_NODE_REDUCTION -> 0.8;
      case PV_NODE_RELIEF -> 0.8;
      case THREAT_RELIEF -> 0.6;
      case RAISED_ALPHA_REDUCTION -> 0.5;
      case LATE_MOVE_SCALE -> 0.8;
      case MOVE_COUNT_BASE -> 2;
      case MOVE_COUNT_POWER -> 1.4;
      case HISTORY_PER_ORDER_POINT -> 80;
      case COUNTER_MOVE_BONUS -> 40;
      case ASPIRATION_FROM_DEPTH -> 5;
      case SINGULAR_FROM_DEPTH -> 7;
      case SINGULAR_ENTRY_SLACK -> 3;
      case SINGULAR_EXTENSION -> 1;
      case NO_HASH_MOVE_FROM_DEPTH -> 5;
      case RAISED_ALPHA_ABOVE_DEPTH -> 2;
      case REDUCE_FROM_DEPTH -> 2;
      case DEPTH_LEFT_BY_REDUCTION -> 0.9;
      case HISTORY_BASE -> 16;
      case HISTORY_PER_SQUARE_DEPTH -> 8;
      case TRAP_BONUS -> 96;
      case THREAT_AGAINST_FOULS_BONUS -> 16;
      case CORRECTION_SHARE -> 0;
      case FUTILITY_DAMPING -> 0;
      case CUT_OFF_DAMPING -> 0;
      case SECOND_SEARCH_SHIFT -> 0;
      case CLEAR_LEAD -> 80;
      case NARROW_LEAD -> 15;
      case ROOT_REDUCTION_PER_SHORTFALL -> 0;
      case USUAL_ROOT_SHORTFALL -> 40;
      case FOURS_FROM_DEPTH -> Double.POSITIVE_INFINITY;
      case FOURS_REACH -> 3;
      case HISTORY_KEPT -> 0;
      case LEAST_PROMISE -> 0;
      case PROMISE_WAIVED_PER_PLY -> 0;
      case FORK_MARGIN -> 0;
      case FUTILITY_FACING_THREE -> 0;
      case DOUBT_POWER -> 0;
    };
  }
}
