package dev.gomoku.ai.engine.search;

import static dev.gomoku.ai.engine.search.SearchParameter.ASPIRATION_FROM_DEPTH;
import static dev.gomoku.ai.engine.search.SearchParameter.ASPIRATION_WINDOW;

import com.google.common.primitives.Ints;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.threat.Verdicts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** One search of a position: iterative deepening over its moves, for one or more best lines. */
public final class Deepening {
  private static final int MAX_DEPTH = 100;

  /** How many more iterations look for a quicker win or a slower loss once one is known. */
  private static final int ITERATIONS_AFTER_VERDICT = 4;

  private static final Comparator<RootMove> BEST_FIRST =
      (first, second) -> Integer.compare(second.score, first.score);

  private static final Comparator<RootMove> BY_PROOF =
      (first, second) -> Integer.compare(second.provenScore(), first.provenScore());

  private final SearchPath path;
  private final AlphaBeta alphaBeta;
  private final Selectivity selectivity;
  private final List<RootMove> moves = new ArrayList<>();
  private final int lines;
  private volatile int depth;
  // The depth of the iteration that is under way.
  private int plies;
  private int iterationsWithVerdict;

  Deepening(SearchPath path, AlphaBeta alphaBeta, List<Integer> cells, int lines) {
    this.path = path;
    this.alphaBeta = alphaBeta;
    this.selectivity = new Selectivity(path);
    this.lines = Math.min(lines, cells.size());
    int staticScore = alphaBeta.node(0).staticScore;
    for (int cell : cells) {
      moves.add(new RootMove(cell, makesFive(cell) ? ScoreScale.winAt(1) : staticScore));
    }
    if (path.evaluation.ranksByNetwork() && !Verdicts.needsNoNetwork(path.board)) {
      noteShortfalls(Ints.toArray(cells));
    }
    markThoseThatIgnoreAThreat();
  }

  private void noteShortfalls(int[] bestFirst) {
    int[] ranks = new int[bestFirst.length];
    path.evaluation.rank(bestFirst, bestFirst.length, ranks);
    for (int i = 0; i < ranks.length; i++) {
      moves.get(i).shortfall = ranks[0] - ranks[i];
    }
  }

  /** So that the threat is answered even if the search ends before it has tried every move. */
  private void markThoseThatIgnoreAThreat() {
    ThreatBoard board = path.board;
    if (board.count(board.toMove(), Kind.FIVE) > 0) {
      return;
    }
    Defences defences = new Defences(board);
    int pliesToLoss = defences.narrow();
    boolean facesFour = board.count(board.toMove() ^ 1, Kind.FIVE) > 0;
    for (RootMove move : moves) {
      move.ignoresThreat =
          pliesToLoss > 0 && ((defences.moves(move.cell >>> 6) >>> move.cell) & 1) == 0;
      if (move.ignoresThreat && facesFour) {
        move.loses = true;
        move.score = ScoreScale.lossAt(pliesToLoss);
      }
    }
    if (facesFour) {
      moves.sort(BEST_FIRST);
    }
  }

  /** Returns the best moves so far, best first. There are none if the side has to pass. */
  public List<RootMove> best() {
    // In the middle of an iteration, the later lines still have their scores from the one before.
    // An old estimate gives way to a newer one, but a proof belongs to its own move alone.
    boolean isBlind = depth == 0 && path.nodes() < path.settings.carefulBelowNodes;
    List<RootMove> best = new ArrayList<>((isBlind ? answersFirst() : moves).subList(0, lines));
    best.sort(BY_PROOF);
    for (int rank = 1; rank < lines; rank++) {
      RootMove move = best.get(rank);
      move.score = Math.min(move.score, best.get(rank - 1).score);
    }
    return best;
  }

  /** Before every move has been tried, one that ignores a threat may still lead by its rank. */
  private List<RootMove> answersFirst() {
    if (moves.stream().noneMatch(RootMove::mayHold)) {
      return moves;
    }
    List<RootMove> sorted = new ArrayList<>(moves);
    sorted.sort((first, second) -> Boolean.compare(second.mayHold(), first.mayHold()));
    return sorted;
  }

  /** Returns the depth of the last whole iteration. */
  public int depth() {
    return depth;
  }

  /** Tells whether deeper iterations have nothing to add. */
  public boolean isFinished() {
    return moves.isEmpty()
        || depth == MAX_DEPTH
        || iterationsWithVerdict > ITERATIONS_AFTER_VERDICT
        || (depth > 0 && moves.get(lines - 1).score >= ScoreScale.winAt(3));
  }

  /** Tells whether every move but the best is known to lose. */
  public boolean isForced() {
    return depth > 0 && moves.stream().skip(1).allMatch(move -> move.loses);
  }

  /** Whether this search's answer is to be preferred to that of another of the same position. */
  boolean knowsMoreThan(Deepening other) {
    if (lines != 1 || other.lines != 1) {
      return false;
    }
    int score = moves.get(0).score;
    int otherScore = other.moves.get(0).score;
    return ScoreScale.isWin(Math.max(score, otherScore)) ? score > otherScore : depth > other.depth;
  }

  /**
   * Searches one ply deeper. If the budget ends it half-way, what it had established still counts.
   *
   * @return whether the iteration was completed
   */
  public boolean deepen() {
    return deepenBeyond(depth);
  }

  /** As {@link #deepen}, from a depth that another thread may have reached first. */
  boolean deepenBeyond(int reached) {
    plies = Math.min(reached + 1, MAX_DEPTH);
    for (int rank = 0; rank < lines; rank++) {
      findBestFrom(rank);
      if (path.isStopped()) {
        return false;
      }
      moves.subList(0, rank + 1).sort(BEST_FIRST);
    }
    depth = plies;
    boolean decided =
        moves.stream().limit(lines).allMatch(move -> ScoreScale.isDecided(move.score));
    iterationsWithVerdict = decided ? iterationsWithVerdict + 1 : 0;
    return true;
  }

  /** Brings the best of the remaining moves to {@code rank}, widening the window as needed. */
  private void findBestFrom(int rank) {
    if (ranksEveryMove() && moves.get(rank).loses) {
      return;
    }
    int expected = moves.get(rank).score;
    boolean aspire =
        plies >= path.settings.get(ASPIRATION_FROM_DEPTH) && !ScoreScale.isDecided(expected);
    int width = path.settings.whole(ASPIRATION_WINDOW);
    int alpha = aspire ? expected - width : -ScoreScale.INFINITY;
    int beta = aspire ? expected + width : ScoreScale.INFINITY;
    while (true) {
      int score = searchFrom(rank, alpha, beta);
      if (path.isStopped() || (score > alpha && score < beta)) {
        return;
      }
      width *= 2;
      if (score <= alpha) {
        alpha = ScoreScale.isDecided(score - width) ? -ScoreScale.INFINITY : score - width;
      } else {
        beta = ScoreScale.isDecided(score + width) ? ScoreScale.INFINITY : score + width;
      }
    }
  }

  private int searchFrom(int rank, int lowerBound, int beta) {
    int alpha = lowerBound;
    int best = -ScoreScale.INFINITY;
    int end = ranksEveryMove() ? rank + 1 : moves.size();
    for (int i = rank; i < end && best < beta; i++) {
      RootMove move = moves.get(i);
      if (move.loses && i > rank && !ScoreScale.isLoss(alpha)) {
        continue;
      }
      int score = score(move, i - rank + 1, alpha, beta);
      if (path.isStopped()) {
        break;
      }
      best = Math.max(best, score);
      move.loses |= ScoreScale.isLoss(score) && score < beta;
      move.score = score > alpha || move.loses ? score : Math.min(move.score, alpha);
      if (score > alpha) {
        alpha = score;
        // An estimate above the window has no line yet, so the earlier one is the best there is.
        if (score < beta || ScoreScale.isDecided(score)) {
          move.line = alphaBeta.node(1).lineAfter(move.cell);
        }
        Collections.rotate(moves.subList(rank, i + 1), 1);
      }
    }
    avoidKnownLoss(rank, end);
    return best;
  }

  /** If so, no move has to be found among the others, and each is scored by itself. */
  private boolean ranksEveryMove() {
    return lines > 1 && lines == moves.size();
  }

  /** Should the search end now, a move that may hold is better than one that is known to lose. */
  private void avoidKnownLoss(int rank, int end) {
    for (int i = rank; i < end; i++) {
      if (!moves.get(i).loses) {
        Collections.rotate(moves.subList(rank, i + 1), 1);
        return;
      }
    }
  }

  private int score(RootMove move, int moveNumber, int alpha, int beta) {
    if (makesFive(move.cell)) {
      alphaBeta.node(1).clearLine();
      return ScoreScale.winAt(1);
    }
    float reduction = selectivity.rootReduction(move, moveNumber, plies - 1);
    return alphaBeta.searchMove(0, move.cell, moveNumber, plies - 1, reduction, alpha, beta, false);
  }

  private boolean makesFive(int cell) {
    ThreatBoard board = path.board;
    return board.kind(cell, board.toMove()) == Kind.FIVE;
  }
}
