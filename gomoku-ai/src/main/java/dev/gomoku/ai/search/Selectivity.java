package dev.gomoku.ai.search;

import dev.gomoku.ai.evaluation.ScoreScale;
import dev.gomoku.ai.threat.Kind;
import dev.gomoku.ai.threat.ThreatBoard;

/** Decides which nodes and moves get less depth than is left, or none. */
final class Selectivity {
  private final ThreatBoard board;
  private final SearchShape shape;
  private final Refinements refinements;

  Selectivity(SearchPath path) {
    this.board = path.board;
    this.shape = path.shape;
    this.refinements = path.refinements;
  }

  /** Whether the position is so far above beta that the remaining depth is unlikely to tell. */
  boolean isFutile(Node node, float depth, int beta) {
    float margin = shape.futilityMargin + shape.futilityPerPly * depth;
    margin -= node.improving ? shape.improvingRelief : 0;
    return !node.facesFour && !ScoreScale.isDecided(beta) && node.staticScore - margin >= beta;
  }

  int scoreOfFutile(Node node, int beta) {
    return node.staticScore + (int) (refinements.futilityDoubt() * (beta - node.staticScore));
  }

  /** A cut-off's score is the luckiest that was seen, the more so the shallower the search. */
  int scoreOfCutOff(int score, float depth, int beta) {
    if (ScoreScale.isDecided(score) || ScoreScale.isDecided(beta)) {
      return score;
    }
    float doubt = refinements.cutOffDoubt();
    return score - Math.round((score - beta) * doubt / (depth + 1 + doubt));
  }

  /** Whether the position is so far below alpha that only a win by fours would save it. */
  boolean isHopeless(Node node, float depth, int alpha) {
    return depth < shape.razorBelowDepth
        && !node.facesFour
        && !ScoreScale.isDecided(alpha)
        && node.staticScore + shape.razorMargin + shape.razorPerPly * depth <= alpha;
  }

  /** Whether the move at hand, and so every later one, ranks too low to be tried at this depth. */
  boolean isUnlikely(Node node, float depth) {
    return node.moves.shortfall() > shape.shortfallLimit + shape.shortfallPerPly * depth;
  }

  /** How much depth a move from this node uses up: less where it is forced. */
  float cost(Node node) {
    return node.facesFour ? -shape.fourRefund : node.facesThree ? shape.defenseCost : 1;
  }

  /** The plies that the first search of the move at hand leaves out. */
  float reduction(Node node, float depth, boolean isPv, boolean expectCut) {
    if (node.moveNumber == 1 || depth < Tuning.REDUCE_FROM_DEPTH || node.facesFour) {
      return 0;
    }
    float reduction = shape.lateMoveReduction(depth, node.moveNumber);
    reduction += node.moves.shortfall() * shape.reductionPerShortfall;
    reduction += expectCut ? shape.cutNodeReduction : 0;
    reduction -= isPv ? shape.pvNodeRelief : 0;
    reduction -= board.kind(node.move, board.toMove()) >= Kind.OPEN_THREE ? shape.threatRelief : 0;
    return Math.max(0, Math.min(reduction, depth - Tuning.DEPTH_LEFT_BY_REDUCTION));
  }

  /** The same for a move of the root. */
  float rootReduction(RootMove move, int moveNumber, float depth) {
    if (moveNumber == 1) {
      return 0;
    }
    float byRank =
        refinements.rootReductionPerShortfall() * (move.shortfall - Tuning.USUAL_ROOT_SHORTFALL);
    return Math.max(0, shape.lateMoveReduction(depth, moveNumber) - shape.pvNodeRelief + byRank);
  }

  /** The plies to add to a move whose reduced search has ended this far above alpha. */
  float secondSearchShift(int lead) {
    float shift = refinements.secondSearchShift();
    return lead > Tuning.CLEAR_LEAD ? shift : lead < Tuning.NARROW_LEAD ? -shift : 0;
  }
}
