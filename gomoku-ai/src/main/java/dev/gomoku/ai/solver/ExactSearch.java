package dev.gomoku.ai.solver;

import static dev.gomoku.ai.solver.ExactTable.FAILS_IN;
import static dev.gomoku.ai.solver.ExactTable.THREATS_FAIL_IN;
import static dev.gomoku.ai.solver.ExactTable.WINS_IN;

import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;

/**
 * Decides whether the attacker wins within a number of moves, if both sides may play anywhere. It
 * leaves a move out only where that cannot change the answer. A block of the defender's four uses
 * up one of the attacker's moves, so the defender's threats are tried first: they end a line soon.
 */
final class ExactSearch {
  /** In place of a move, where none succeeds. A pass is {@link Grid#NO_CELL}. */
  static final int NO_MOVE = -1;

  /** The longest win by fours that is looked for on the defender's side. */
  private static final int COUNTER_FOURS = 4;

  private final ProofState state;
  private final ThreatBoard board;
  private final ProvingFourSearch fours;
  private final ExactMoves moves;
  private final ExactTable table;
  private final PlySets sets;
  private boolean threatsOnly;

  /** Counts the times that {@link #threatsOnly} left something out. */
  private long omissions;

  /** The search for fours must be complete. */
  ExactSearch(ProofState state, ProvingFourSearch fours, long tableBytes) {
    this.state = state;
    this.board = state.board;
    this.fours = fours;
    this.moves = new ExactMoves(state, fours);
    this.table = new ExactTable(tableBytes);
    this.sets = new PlySets(state);
  }

  void forget() {
    fours.forget();
    table.clear();
  }

  /** Makes the attacker leave out its quiet moves, which finds most wins far sooner. */
  void setThreatsOnly(boolean threatsOnly) {
    this.threatsOnly = threatsOnly;
  }

  /** Tells whether the attacker, to move, wins with at most so many moves before the five. */
  boolean wins(int movesLeft) {
    if (state.hasFour(state.attacker())) {
      return true;
    }
    if (movesLeft <= 1) {
      return movesLeft == 1 && mayWinByOneFour() && fours.find(1) != null;
    }
    long hash = state.hash();
    int known = table.get(hash, WINS_IN);
    if (known > 0 && known <= movesLeft) {
      return true;
    }
    if (table.get(hash, FAILS_IN) >= movesLeft) {
      return false;
    }
    if (threatsOnly && table.get(hash, THREATS_FAIL_IN) >= movesLeft) {
      omissions++;
      return false;
    }
    long before = omissions;
    boolean wins =
        (movesLeft > 2 ? fours.find(movesLeft) != null : wins(1))
            || findAttack(movesLeft) != NO_MOVE;
    table.put(hash, wins ? WINS_IN : omissions == before ? FAILS_IN : THREATS_FAIL_IN, movesLeft);
    return wins;
  }

  private boolean mayWinByOneFour() {
    return board.count(state.attacker(), Kind.OPEN_FOUR) > 0 || moves.foulsMatter();
  }

  /** Returns a move that wins in time, for an attacker that cannot win by a single four. */
  int findAttack(int movesLeft) {
    long[] open = sets.current();
    if (state.hasFour(state.defender())) {
      state.findBlocks(open);
    } else if (movesLeft == 2) {
      moves.findLastThreats(open);
    } else if (!moves.findAnswers(COUNTER_FOURS, open)) {
      if (threatsOnly) {
        omissions++;
        moves.findThreats(open);
      } else {
        state.findEmptyCells(open);
      }
    }
    for (int cell = state.takeBest(open); cell >= 0; cell = state.takeBest(open)) {
      if (state.isLegal(cell)) {
        state.make(cell);
        boolean wins = findDefence(movesLeft - 1) == NO_MOVE;
        state.undo();
        if (wins) {
          return cell;
        }
      }
    }
    return NO_MOVE;
  }

  /** Returns a move after which the attacker has no win of so many moves before the five. */
  int findDefence(int movesLeft) {
    int defender = state.defender();
    long[] open = sets.current();
    if (state.hasFour(defender)) {
      return board.find(defender, Kind.FIVE);
    }
    if (state.hasFour(state.attacker())) {
      state.findBlocks(open);
      return firstThatHolds(open, movesLeft);
    }
    if (board.count(defender, Kind.OPEN_FOUR) > 0) {
      return board.find(defender, Kind.OPEN_FOUR);
    }
    if (movesLeft == 0 || (movesLeft == 1 && !mayWinByOneFour())) {
      return Grid.NO_CELL;
    }
    moves.findFours(defender, open);
    int four = firstThatHolds(open, movesLeft);
    if (four != NO_MOVE) {
      return four;
    }
    if (moves.findAnswers(movesLeft, open)) {
      return firstThatHolds(withoutFours(open), movesLeft);
    }
    return findDefenceToQuietMove(open, movesLeft);
  }

  private int findDefenceToQuietMove(long[] open, int movesLeft) {
    if (movesLeft == 1) {
      return Grid.NO_CELL;
    }
    if (threatsOnly) {
      omissions++;
      return Grid.NO_CELL;
    }
    state.findEmptyCells(open);
    int three = movesLeft > 2 ? bestThree(withoutFours(open)) : NO_MOVE;
    if (three != NO_MOVE && holds(three, movesLeft)) {
      return three;
    }
    int cell = firstThatHolds(withoutFours(open), movesLeft);
    return cell == NO_MOVE && holds(Grid.NO_CELL, movesLeft) ? Grid.NO_CELL : cell;
  }

  private long[] withoutFours(long[] cells) {
    for (int word = 0; word < cells.length; word++) {
      cells[word] &= ~board.forcingCells(state.defender(), word);
    }
    return cells;
  }

  private int bestThree(long[] cells) {
    int best = NO_MOVE;
    int defender = state.defender();
    for (int cell = CellSets.first(cells); cell >= 0; cell = CellSets.after(cells, cell)) {
      if (board.kind(cell, defender) >= Kind.OPEN_THREE
          && state.isLegal(cell)
          && (best == NO_MOVE || board.promise(cell, defender) > board.promise(best, defender))) {
        best = cell;
      }
    }
    return best;
  }

  /** Returns the best-looking defence of a set that holds, and uses the set up. */
  int firstThatHolds(long[] cells, int movesLeft) {
    for (int cell = state.takeBest(cells); cell >= 0; cell = state.takeBest(cells)) {
      if (state.isLegal(cell) && holds(cell, movesLeft)) {
        return cell;
      }
    }
    return NO_MOVE;
  }

  private boolean holds(int defence, int movesLeft) {
    state.play(defence);
    boolean holds = movesLeft < 0 || !wins(movesLeft);
    state.undo();
    return holds;
  }
}
