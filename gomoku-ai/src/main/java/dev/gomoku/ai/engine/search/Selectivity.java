package dev.gomoku.ai.engine.search;

import static dev.gomoku.ai.engine.search.SearchParameter.CLEAR_LEAD;
import static dev.gomoku.ai.engine.search.SearchParameter.CUT_NODE_REDUCTION;
import static dev.gomoku.ai.engine.search.SearchParameter.CUT_OFF_DAMPING;
import static dev.gomoku.ai.engine.search.SearchParameter.DEFENSE_COST;
import static dev.gomoku.ai.engine.search.SearchParameter.DEPTH_LEFT_BY_REDUCTION;
import static dev.gomoku.ai.engine.search.SearchParameter.FORK_MARGIN;
import static dev.gomoku.ai.engine.search.SearchParameter.FOUR_REFUND;
import static dev.gomoku.ai.engine.search.SearchParameter.FUTILITY_DAMPING;
import static dev.gomoku.ai.engine.search.SearchParameter.FUTILITY_FACING_THREE;
import static dev.gomoku.ai.engine.search.SearchParameter.FUTILITY_MARGIN;
import static dev.gomoku.ai.engine.search.SearchParameter.FUTILITY_PER_PLY;
import static dev.gomoku.ai.engine.search.SearchParameter.IMPROVING_RELIEF;
import static dev.gomoku.ai.engine.search.SearchParameter.LEAST_PROMISE;
import static dev.gomoku.ai.engine.search.SearchParameter.NARROW_LEAD;
import static dev.gomoku.ai.engine.search.SearchParameter.PROMISE_WAIVED_PER_PLY;
import static dev.gomoku.ai.engine.search.SearchParameter.PV_NODE_RELIEF;
import static dev.gomoku.ai.engine.search.SearchParameter.RAZOR_BELOW_DEPTH;
import static dev.gomoku.ai.engine.search.SearchParameter.RAZOR_MARGIN;
import static dev.gomoku.ai.engine.search.SearchParameter.RAZOR_PER_PLY;
import static dev.gomoku.ai.engine.search.SearchParameter.REDUCE_FROM_DEPTH;
import static dev.gomoku.ai.engine.search.SearchParameter.REDUCTION_PER_SHORTFALL;
import static dev.gomoku.ai.engine.search.SearchParameter.ROOT_REDUCTION_PER_SHORTFALL;
import static dev.gomoku.ai.engine.search.SearchParameter.SECOND_SEARCH_SHIFT;
import static dev.gomoku.ai.engine.search.SearchParameter.SHORTFALL_LIMIT;
import static dev.gomoku.ai.engine.search.SearchParameter.SHORTFALL_PER_PLY;
import static dev.gomoku.ai.engine.search.SearchParameter.THREAT_RELIEF;
import static dev.gomoku.ai.engine.search.SearchParameter.USUAL_ROOT_SHORTFALL;

import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;

/** Decides which nodes and moves get less depth than is left, or none. */
final class Selectivity {
  /** A move from the horizon leads below this depth, so that no fork is tried after another. */
  private static final float PAST_THE_HORIZON = -0.9f;

  private final ThreatBoard board;
  private final SearchSettings settings;

  Selectivity(SearchPath path) {
    this.board = path.board;
    this.settings = path.settings;
  }

  /** Whether the position is so far above beta that the remaining depth is unlikely to tell. */
  boolean isFutile(Node node, float depth, int beta) {
    float margin = settings.get(FUTILITY_MARGIN) + settings.get(FUTILITY_PER_PLY) * depth;
    margin *= node.doubtFactor;
    margin += node.facesThree ? settings.get(FUTILITY_FACING_THREE) : 0;
    margin -= node.improving ? settings.get(IMPROVING_RELIEF) : 0;
    return !node.facesFour && !ScoreScale.isDecided(beta) && node.staticScore - margin >= beta;
  }

  int scoreOfFutile(Node node, int beta) {
    return node.staticScore + (int) (settings.get(FUTILITY_DAMPING) * (beta - node.staticScore));
  }

  /** A cut-off's score is the luckiest that was seen, the more so the shallower the search. */
  int scoreOfCutOff(int score, float depth, int beta) {
    if (ScoreScale.isDecided(score) || ScoreScale.isDecided(beta)) {
      return score;
    }
    float damping = settings.get(CUT_OFF_DAMPING);
    return score - Math.round((score - beta) * damping / (depth + 1 + damping));
  }

  /** Whether the position is so far below alpha that only a win by fours would save it. */
  boolean isHopeless(Node node, float depth, int alpha) {
    return depth < settings.get(RAZOR_BELOW_DEPTH)
        && !node.facesFour
        && !ScoreScale.isDecided(alpha)
        && node.staticScore + settings.get(RAZOR_MARGIN) + settings.get(RAZOR_PER_PLY) * depth
            <= alpha;
  }

  /** Whether a node at the horizon has a double-three or a four-three that may lift it to beta. */
  boolean mayTryFork(Node node, float depth, int beta) {
    return depth > PAST_THE_HORIZON
        && !node.facesThree
        && node.staticScore < beta
        && node.staticScore > beta - settings.get(FORK_MARGIN)
        && board.forks(board.toMove()) > 0;
  }

  /** Whether the move at hand, and so every later one, ranks too low to be tried at this depth. */
  boolean isUnlikely(Node node, float depth) {
    return node.moves.shortfall()
        > settings.get(SHORTFALL_LIMIT) + settings.get(SHORTFALL_PER_PLY) * depth;
  }

  /** What a cell's shapes must promise for it to be ranked among the first moves. */
  int leastPromise(float depth) {
    return (int) (settings.get(LEAST_PROMISE) - settings.get(PROMISE_WAIVED_PER_PLY) * depth);
  }

  /** How much depth a move from this node uses up: less where it is forced. */
  float cost(Node node) {
    return node.facesFour
        ? -settings.get(FOUR_REFUND)
        : node.facesThree ? settings.get(DEFENSE_COST) : 1;
  }

  /** The plies that the first search of the move at hand leaves out. */
  float reduction(Node node, float depth, boolean isPv, boolean expectCut) {
    if (node.moveNumber == 1 || depth < settings.get(REDUCE_FROM_DEPTH) || node.facesFour) {
      return 0;
    }
    float reduction = settings.lateMoveReduction(depth, node.moveNumber);
    reduction += node.moves.shortfall() * settings.get(REDUCTION_PER_SHORTFALL);
    reduction += expectCut ? settings.get(CUT_NODE_REDUCTION) : 0;
    reduction -= isPv ? settings.get(PV_NODE_RELIEF) : 0;
    reduction -=
        board.kind(node.move, board.toMove()) >= Kind.OPEN_THREE ? settings.get(THREAT_RELIEF) : 0;
    return Math.max(0, Math.min(reduction, depth - settings.get(DEPTH_LEFT_BY_REDUCTION)));
  }

  /** The same for a move of the root. */
  float rootReduction(RootMove move, int moveNumber, float depth) {
    if (moveNumber == 1) {
      return 0;
    }
    float byRank =
        settings.get(ROOT_REDUCTION_PER_SHORTFALL)
            * (move.shortfall - settings.whole(USUAL_ROOT_SHORTFALL));
    return Math.max(
        0, settings.lateMoveReduction(depth, moveNumber) - settings.get(PV_NODE_RELIEF) + byRank);
  }

  /** The plies to add to a move whose reduced search has ended this far above alpha. */
  float secondSearchShift(int lead) {
    float shift = settings.get(SECOND_SEARCH_SHIFT);
    return lead > settings.get(CLEAR_LEAD) ? shift : lead < settings.get(NARROW_LEAD) ? -shift : 0;
  }
}
