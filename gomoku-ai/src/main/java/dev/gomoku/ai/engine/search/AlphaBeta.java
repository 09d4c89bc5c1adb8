package dev.gomoku.ai.engine.search;

import static dev.gomoku.ai.engine.search.SearchParameter.CORRECTION_SHARE;
import static dev.gomoku.ai.engine.search.SearchParameter.FOURS_FROM_DEPTH;
import static dev.gomoku.ai.engine.search.SearchParameter.HISTORY_KEPT;
import static dev.gomoku.ai.engine.search.SearchParameter.NO_HASH_MOVE_FROM_DEPTH;
import static dev.gomoku.ai.engine.search.SearchParameter.NO_HASH_MOVE_REDUCTION;
import static dev.gomoku.ai.engine.search.SearchParameter.RAISED_ALPHA_ABOVE_DEPTH;
import static dev.gomoku.ai.engine.search.SearchParameter.RAISED_ALPHA_REDUCTION;
import static dev.gomoku.ai.engine.search.SearchParameter.SINGULAR_ENTRY_SLACK;
import static dev.gomoku.ai.engine.search.SearchParameter.SINGULAR_EXTENSION;
import static dev.gomoku.ai.engine.search.SearchParameter.SINGULAR_FROM_DEPTH;
import static dev.gomoku.ai.engine.search.SearchParameter.SINGULAR_MARGIN_PER_PLY;
import static dev.gomoku.ai.engine.search.TranspositionTable.EXACT;
import static dev.gomoku.ai.engine.search.TranspositionTable.LOWER;
import static dev.gomoku.ai.engine.search.TranspositionTable.MISS;
import static dev.gomoku.ai.engine.search.TranspositionTable.UPPER;
import static dev.gomoku.ai.engine.threat.Grid.NO_CELL;

import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.threat.Verdicts;
import org.jspecify.annotations.Nullable;

/**
 * Principal variation search below the root.
 *
 * <p>No move is dropped until one that does not lose has been found, and no estimate is ever turned
 * into a win or a loss. So pruning can overlook a forced win, but does not invent one.
 */
final class AlphaBeta {
  private static final int UNDECIDED = Integer.MIN_VALUE;

  private final SearchPath path;
  private final ThreatBoard board;
  private final SearchSettings settings;
  private final Selectivity selectivity;
  private final TranspositionTable table;
  private final Claims claims;
  private final QuickFourSearch fours;
  private final MoveHistory history;
  private final ScoreCorrection correction;
  private final Defences defences;
  // Made as the search first gets that deep, so that a shallow one stays small.
  private final @Nullable Node[] nodes = new Node[Node.MAX_PLY + 1];
  private long tableEra = -1;

  AlphaBeta(SearchPath path, TranspositionTable table, Claims claims) {
    this.path = path;
    this.board = path.board;
    this.settings = path.settings;
    this.selectivity = new Selectivity(path);
    this.table = table;
    this.claims = claims;
    this.fours = new QuickFourSearch(path);
    this.history = new MoveHistory(board, settings);
    this.correction = new ScoreCorrection(settings.get(CORRECTION_SHARE));
    this.defences = new Defences(board);
  }

  /** Starts a search from the board's position. */
  void start() {
    fours.forget();
    if (settings.get(HISTORY_KEPT) > 0 && tableEra == table.era()) {
      history.fade();
    } else {
      history.forget();
      correction.forget();
    }
    tableEra = table.era();
    node(0).staticScore = path.evaluate();
  }

  Node node(int ply) {
    Node node = nodes[ply];
    if (node == null) {
      node = new Node(ply, new MovePicker(path, defences, history));
      nodes[ply] = node;
    }
    return node;
  }

  /**
   * Returns the score of the board's position, or a bound on it outside the window. It means
   * nothing once the walk has been stopped.
   *
   * @param expectCut whether the caller expects the score to reach beta
   */
  int search(int ply, float depth, int alpha, int beta, boolean expectCut) {
    Node node = node(ply);
    node.clearLine();
    node.skippedMove = NO_CELL;
    int verdict = Verdicts.of(board);
    if (verdict != 0) {
      return ScoreScale.ofVerdict(verdict, ply);
    }
    if (board.emptyCount() == 0) {
      return 0;
    }
    // Without a verdict there is no win before ply + 3, and no loss before ply + 2.
    if (ScoreScale.winAt(ply + 3) <= alpha) {
      return alpha;
    }
    if (ScoreScale.lossAt(ply + 2) >= beta) {
      return beta;
    }
    assess(node);
    if (ply == Node.MAX_PLY) {
      return node.staticScore;
    }
    if (depth <= 0 && !node.facesFour) {
      int score = horizon(node, beta);
      return ScoreScale.isWin(score) || !selectivity.mayTryFork(node, depth, beta)
          ? score
          : oneMoreMove(node, alpha, beta, expectCut);
    }
    boolean isPv = beta - alpha > 1;
    if (!isPv && selectivity.isFutile(node, depth, beta)) {
      return selectivity.scoreOfFutile(node, beta);
    }
    long entry = table.probe(board.hash());
    int early = isPv ? UNDECIDED : cutEarly(node, entry, depth, alpha, beta);
    if (early != UNDECIDED) {
      return early;
    }
    if (entry == MISS && !node.facesFour && depth >= settings.get(FOURS_FROM_DEPTH)) {
      int plies = fours.pliesToWin();
      if (plies != QuickFourSearch.NO_WIN && ScoreScale.winAt(ply + plies) >= beta) {
        return ScoreScale.winAt(ply + plies);
      }
    }
    return expand(node, entry, Math.max(depth, 0), alpha, beta, expectCut);
  }

  private void assess(Node node) {
    int opponent = board.toMove() ^ 1;
    node.facesFour = board.count(opponent, Kind.FIVE) > 0;
    node.facesThree = board.count(opponent, Kind.OPEN_FOUR) > 0;
    if (node.facesFour) {
      // A position in the middle of an exchange says little, so it keeps the score from before.
      node.staticScore = -node(node.ply - 1).staticScore;
    } else {
      node.evaluation = path.evaluate();
      node.doubtFactor = path.doubtFactor();
      node.staticScore = ScoreScale.clampEstimate(node.evaluation + correction.in(situation(node)));
    }
    node.improving = node.ply < 2 || node.staticScore >= node(node.ply - 2).staticScore;
  }

  private int situation(Node node) {
    return ScoreCorrection.situationOf(board.lastMove(), board.toMove(), node.facesThree);
  }

  private int horizon(Node node, int beta) {
    if (node.staticScore >= beta) {
      return node.staticScore;
    }
    int plies = fours.pliesToWin();
    return plies == QuickFourSearch.NO_WIN ? node.staticScore : ScoreScale.winAt(node.ply + plies);
  }

  /** So few moves are tried that the static score stands if they fall short of it. */
  private int oneMoreMove(Node node, int alpha, int beta, boolean expectCut) {
    int score = expand(node, table.probe(board.hash()), 0, alpha, beta, expectCut);
    return ScoreScale.isLoss(score) ? score : Math.max(score, node.staticScore);
  }

  /** Settles a node off the principal variation from the table or by razoring, if it can. */
  private int cutEarly(Node node, long entry, float depth, int alpha, int beta) {
    if (entry != MISS) {
      int score = storedScore(entry, node);
      int bound = TranspositionTable.bound(entry);
      boolean isProof = score >= beta ? ScoreScale.isWin(score) : ScoreScale.isLoss(score);
      if ((bound & (score >= beta ? LOWER : UPPER)) != 0
          && (isProof || TranspositionTable.depth(entry) >= depth)) {
        return score;
      }
    }
    return selectivity.isHopeless(node, depth, alpha) ? horizon(node, beta) : UNDECIDED;
  }

  private static int storedScore(long entry, Node node) {
    return ScoreScale.advance(TranspositionTable.score(entry), -node.ply);
  }

  private int expand(Node node, long entry, float depth, int alpha, int beta, boolean expectCut) {
    int hashMove = TranspositionTable.move(entry);
    float extension = 0;
    if (maybeSingular(node, entry, depth)) {
      int bar = storedScore(entry, node) - (int) (settings.get(SINGULAR_MARGIN_PER_PLY) * depth);
      node.skippedMove = hashMove;
      int others = searchMoves(node, NO_CELL, 0, depth / 2, bar - 1, bar, expectCut);
      node.skippedMove = NO_CELL;
      node.clearLine();
      if (others < bar) {
        extension = settings.get(SINGULAR_EXTENSION);
      } else if (bar >= beta) {
        return bar;
      }
    }
    boolean unexplored = hashMove == NO_CELL && depth >= settings.get(NO_HASH_MOVE_FROM_DEPTH);
    float reduced =
        unexplored && !node.facesFour ? depth - settings.get(NO_HASH_MOVE_REDUCTION) : depth;
    int score = searchMoves(node, hashMove, extension, reduced, alpha, beta, expectCut);
    if (score >= beta && beta - alpha == 1) {
      score = selectivity.scoreOfCutOff(score, depth, beta);
    }
    if (!path.isStopped()) {
      remember(node, score, score >= beta ? LOWER : score > alpha ? EXACT : UPPER, depth);
    }
    return score;
  }

  private void remember(Node node, int score, int bound, float depth) {
    table.store(board.hash(), node.bestMove, bound, depth, ScoreScale.advance(score, node.ply));
    // A bound tells of an error only if the static score lies outside it.
    int telling = score > node.staticScore ? LOWER : UPPER;
    if (!node.facesFour && (bound & telling) != 0) {
      correction.learn(situation(node), score - node.evaluation, depth);
    }
  }

  /** Whether the hash move is known well enough to ask if it is the only good move. */
  private boolean maybeSingular(Node node, long entry, float depth) {
    return depth >= settings.get(SINGULAR_FROM_DEPTH)
        && !node.facesFour
        && TranspositionTable.move(entry) != NO_CELL
        && (TranspositionTable.bound(entry) & LOWER) != 0
        && TranspositionTable.depth(entry) >= depth - settings.get(SINGULAR_ENTRY_SLACK)
        && !ScoreScale.isDecided(TranspositionTable.score(entry));
  }

  private int searchMoves(
      Node node,
      int hashMove,
      float hashMoveExtension,
      float depth,
      int lowerBound,
      int beta,
      boolean expectCut) {
    int alpha = lowerBound;
    int best = -ScoreScale.INFINITY;
    int bestMove = NO_CELL;
    float childDepth = depth - selectivity.cost(node);
    node.startMoves(hashMove, selectivity.leastPromise(depth));
    while (takeNext(node, depth, ScoreScale.isLoss(best), beta - lowerBound > 1, expectCut)) {
      int move = node.move;
      float extended = childDepth + (move == hashMove ? hashMoveExtension : 0);
      int score =
          searchMove(
              node.ply, move, node.moveNumber, extended, node.reduction, alpha, beta, expectCut);
      claims.release(node.claim);
      if (path.isStopped()) {
        return 0;
      }
      best = Math.max(best, score);
      if (score > alpha) {
        bestMove = move;
        node.setLine(move, node(node.ply + 1));
        if (score >= beta) {
          creditCutOff(node, move, depth);
          break;
        }
        alpha = score;
        childDepth -=
            childDepth > settings.get(RAISED_ALPHA_ABOVE_DEPTH) && !ScoreScale.isDecided(score)
                ? settings.get(RAISED_ALPHA_REDUCTION)
                : 0;
      }
    }
    node.bestMove = bestMove;
    return ScoreScale.isLoss(best) && best < beta ? Math.max(best, scoreOfOtherMoves(node)) : best;
  }

  /** Makes the next move that is worth a search the one at hand, if there is one. */
  private boolean takeNext(
      Node node, float depth, boolean allLose, boolean isPv, boolean expectCut) {
    while (allLose || node.picked < settings.moveCount(depth, node.improving)) {
      int move = node.moves.next();
      if (move == NO_CELL || (!allLose && selectivity.isUnlikely(node, depth))) {
        break;
      }
      if (move == node.skippedMove) {
        continue;
      }
      node.move = move;
      node.moveNumber = ++node.picked;
      node.reduction = selectivity.reduction(node, depth, isPv, expectCut);
      if (tryClaim(node, depth)) {
        return true;
      }
      node.postponed.add(node);
    }
    return node.postponed.resume(node);
  }

  /** Every thread takes a node's first move, as it may make the others needless. */
  private boolean tryClaim(Node node, float depth) {
    boolean mayWait = node.moveNumber > 1 && node.postponed.hasRoom();
    node.claim = mayWait ? claims.keyOf(board.hash(), node.move, depth) : Claims.NONE;
    return node.claim == Claims.NONE || claims.tryClaim(node.claim);
  }

  /** What the moves that the picker has left out would score. */
  private static int scoreOfOtherMoves(Node node) {
    int plies = node.moves.otherMovesLoseIn();
    if (plies != 0) {
      return ScoreScale.lossAt(node.ply + plies);
    }
    // With no threat and no move near the stones, nothing is left to play for.
    return node.picked == 0 ? 0 : -ScoreScale.INFINITY;
  }

  private static void creditCutOff(Node node, int move, float depth) {
    if (!node.facesFour) {
      node.moves.creditCutOff(move, depth);
    }
  }

  /**
   * Scores one move from the node at {@code ply}. Any but the first has to beat alpha on a null
   * window, first at the reduced depth, before it gets the whole window.
   */
  int searchMove(
      int ply,
      int move,
      int moveNumber,
      float depth,
      float reduction,
      int alpha,
      int beta,
      boolean expectCut) {
    if (!path.tryMake(move)) {
      return 0;
    }
    boolean isPv = beta - alpha > 1;
    int score = ScoreScale.INFINITY;
    float fullDepth = depth;
    if (reduction > 0) {
      score = -search(ply + 1, depth - reduction, -alpha - 1, -alpha, true);
      fullDepth += selectivity.secondSearchShift(score - alpha);
    }
    if (score > alpha && (!isPv || moveNumber > 1)) {
      score = -search(ply + 1, fullDepth, -alpha - 1, -alpha, !expectCut);
    }
    if (isPv && (moveNumber == 1 || (score > alpha && score < beta))) {
      score = -search(ply + 1, fullDepth, -beta, -alpha, false);
    }
    path.undo();
    return score;
  }
}
