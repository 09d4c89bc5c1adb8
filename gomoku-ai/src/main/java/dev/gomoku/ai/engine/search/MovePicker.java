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
 * listed, and those are sorted only as far as they are asked for.
 */
final class MovePicker {
  private final ThreatBoard board;
  private final SearchSettings settings;
  private final Evaluation evaluation;
  private final Defences defences;
  private final MoveHistory history;
  // An entry is a move's rank above its cell. Those before `next` have been handed out.
  private final int[] moves;
  private final int[] ranks;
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
  }

  /** Starts on the current position. The hash move may be any number that a cell can have. */
  void start(int hashMove) {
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
    while (next < count) {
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
    int listedMoves = 0;
    for (int word = 0; word < board.grid().words(); word++) {
      for (long rest = defences.moves(word); rest != 0; rest &= rest - 1) {
        moves[listedMoves++] = word << 6 | Long.numberOfTrailingZeros(rest);
      }
    }
    count = listedMoves;
    if (count > 1) {
      addRanks();
    }
  }

  private void addRanks() {
    evaluation.rank(moves, count, ranks);
    int counterMove = history.counterMove();
    boolean opponentHasFouls = board.hasFouls(board.toMove() ^ 1);
    for (int i = 0; i < count; i++) {
      int cell = moves[i];
      int rank = ranks[i] + history.bonus(cell);
      rank += cell == counterMove ? settings.whole(COUNTER_MOVE_BONUS) : 0;
      rank += opponentHasFouls ? bonusAgainstFouls(cell) : 0;
      moves[i] = rank << Grid.CELL_BITS | cell;
    }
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
