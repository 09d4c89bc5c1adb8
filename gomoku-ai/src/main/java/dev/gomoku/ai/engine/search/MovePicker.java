package dev.gomoku.ai.engine.search;

import static dev.gomoku.ai.engine.search.SearchParameter.COUNTER_MOVE_BONUS;
import static dev.gomoku.ai.engine.search.SearchParameter.THREAT_AGAINST_FOULS_BONUS;
import static dev.gomoku.ai.engine.search.SearchParameter.TRAP_BONUS;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.threat.Traps;

/**
 * Hands out one node's legal moves, most promising first. The hash move comes before the others are
 * listed, and those are sorted only as far as they are asked for. Cells whose shapes promise little
 * are seldom reached, so they are ranked only once all others have been handed out.
 */
final class MovePicker {
  /** With fewer promising cells than this, shapes say too little about which moves are good. */
  private static final int FEWEST_PROMISING = 8;

  private final ThreatBoard board;
  private final SearchSettings settings;
  private final Evaluation evaluation;
  private final Defences defences;
  private final MoveHistory history;
  // An entry is a move's rank above its cell. Those before `next` have been handed out.
  private final int[] moves;
  private final int[] ranks;
  private final int[] unranked;
  private int unrankedCount;
  private int leastPromise;
  private int count;
  private int next;
  private int hashMove;
  private boolean hashMoveIsDue;
  private boolean listed;
  private int otherMovesLoseIn;

  MovePicker(SearchPath path, Defences defences, MoveHistory history) {
    this.board = path.board;
    this.settings = path.settings;
    this.evaluation = path.evaluation;
    this.defences = defences;
    this.history = history;
    this.moves = new int[board.grid().area()];
    this.ranks = new int[moves.length];
    this.unranked = new int[moves.length];
  }

  /** Starts on the current position. The hash move may be any number that a cell can have. */
  void start(int hashMove, int leastPromise) {
    this.leastPromise = leastPromise;
    this.hashMove = hashMove;
    this.hashMoveIsDue = board.isEmpty(hashMove) && !board.isForbidden(hashMove, board.toMove());
    this.listed = false;
    this.count = 0;
    this.next = 0;
  }

  /** Returns the next move, or {@link Grid#NO_CELL}. */
  int next() {
    if (hashMoveIsDue) {
      hashMoveIsDue = false;
      return hashMove;
    }
    if (!listed) {
      list();
    }
    while (next < count || rankTheRest()) {
      int cell = takeBest();
      if (cell != hashMove && !board.isForbidden(cell, board.toMove())) {
        return cell;
      }
    }
    return Grid.NO_CELL;
  }

  /** How far the move that was handed out last ranks below the best. */
  int shortfall() {
    return next == 0 ? 0 : (moves[0] >> Grid.CELL_BITS) - (moves[next - 1] >> Grid.CELL_BITS);
  }

  /**
   * Once the moves have run out: the plies in which any other loses, or 0 if there is no threat.
   */
  int otherMovesLoseIn() {
    return otherMovesLoseIn;
  }

  /** Records that {@code best} caused a cut-off, and that the moves before it did not. */
  void creditCutOff(int best, float depth) {
    history.reward(best, depth);
    for (int i = 0; i < next - 1; i++) {
      int cell = moves[i] & Grid.NO_CELL;
      if (cell != best) {
        history.punish(cell, depth);
      }
    }
  }

  private void list() {
    listed = true;
    otherMovesLoseIn = defences.narrow();
    int cells = 0;
    for (int word = 0; word < board.grid().words(); word++) {
      for (long rest = defences.moves(word); rest != 0; rest &= rest - 1) {
        unranked[cells++] = word << 6 | Long.numberOfTrailingZeros(rest);
      }
    }
    unrankedCount = cells;
    if (cells == 1) {
      moves[count++] = unranked[--unrankedCount];
    } else if (leastPromise > 0 && cells > 2 * FEWEST_PROMISING) {
      rankThePromising();
    }
  }

  private void rankThePromising() {
    int side = board.toMove();
    int promising = 0;
    int others = 0;
    for (int i = 0; i < unrankedCount; i++) {
      // Each is written to both lists, as a branch would often be mispredicted.
      int cell = unranked[i];
      int fallsShort = (board.promise(cell, side) - leastPromise) >>> 31;
      moves[promising] = cell;
      unranked[others] = cell;
      promising += 1 - fallsShort;
      others += fallsShort;
    }
    if (promising < FEWEST_PROMISING) {
      System.arraycopy(moves, 0, unranked, others, promising);
    } else {
      unrankedCount = others;
      addRanked(moves, promising);
    }
  }

  /** Tells whether there were any. */
  private boolean rankTheRest() {
    if (unrankedCount == 0) {
      return false;
    }
    addRanked(unranked, unrankedCount);
    unrankedCount = 0;
    return true;
  }

  private void addRanked(int[] cells, int added) {
    evaluation.rank(cells, added, ranks);
    int counterMove = history.counterMove();
    boolean opponentHasFouls = board.hasFouls(board.toMove() ^ 1);
    for (int i = 0; i < added; i++) {
      int cell = cells[i];
      int rank = ranks[i] + history.bonus(cell);
      rank += cell == counterMove ? settings.whole(COUNTER_MOVE_BONUS) : 0;
      rank += opponentHasFouls ? bonusAgainstFouls(cell) : 0;
      moves[count + i] = rank << Grid.CELL_BITS | cell;
    }
    count += added;
  }

  /** The policy sees one cell, so it misses that the answer to a threat may be forbidden. */
  private int bonusAgainstFouls(int cell) {
    if (Traps.isSetAt(board, cell)) {
      return settings.whole(TRAP_BONUS);
    }
    return board.kind(cell, board.toMove()) >= Kind.OPEN_THREE
        ? settings.whole(THREAT_AGAINST_FOULS_BONUS)
        : 0;
  }

  private int takeBest() {
    // Carrying the best entry along leaves the loop without a branch to mispredict.
    int best = moves[next];
    for (int i = next + 1; i < count; i++) {
      int other = moves[i];
      moves[i] = Math.min(best, other);
      best = Math.max(best, other);
    }
    moves[next++] = best;
    return best & Grid.NO_CELL;
  }
}
