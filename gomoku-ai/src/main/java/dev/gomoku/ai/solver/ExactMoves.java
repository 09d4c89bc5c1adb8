package dev.gomoku.ai.solver;

import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.Arrays;

/** The sets of moves that the {@link ExactSearch} tries. They may hold forbidden cells. */
final class ExactMoves {
  private final ProofState state;
  private final ThreatBoard board;
  private final ProvingFourSearch fours;
  private final Parries parries;
  private final Defences defences;
  private final long[] partners;

  ExactMoves(ProofState state, ProvingFourSearch fours) {
    this.state = state;
    this.board = state.board;
    this.fours = fours;
    this.parries = new Parries(state);
    this.defences = new Defences(board);
    this.partners = state.newSet();
  }

  /** Tells whether a foul may decide what one of the attacker's fours is worth. */
  boolean foulsMatter() {
    if (board.hasFouls(ThreatBoard.BLACK) || board.hasFouls(ThreatBoard.WHITE)) {
      for (int word = 0; word < partners.length; word++) {
        for (long rest = board.forcingCells(state.attacker(), word); rest != 0; rest &= rest - 1) {
          int cell = word << 6 | Long.numberOfTrailingZeros(rest);
          if (state.influence.mayBeFoul(cell, ThreatBoard.BLACK)
              || state.influence.mayBeFoul(cell, ThreatBoard.WHITE)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Fills a set with the cells on which a side makes a four. */
  void findFours(int side, long[] cells) {
    for (int word = 0; word < cells.length; word++) {
      cells[word] = board.forcingCells(side, word);
    }
  }

  /** Fills a set with the cells on which the attacker makes a three of any kind, or a four. */
  void findThreats(long[] cells) {
    Arrays.fill(cells, 0);
    int attacker = state.attacker();
    for (int cell = 0, area = state.grid.area(); cell < area; cell++) {
      if (board.isEmpty(cell) && board.kind(cell, attacker) >= Kind.BLOCKED_THREE) {
        CellSets.add(cells, cell);
      }
    }
  }

  /**
   * Fills a set with the attacker's moves that could prepare a four that cannot be stopped. It has
   * no such four yet, and the defender has no four.
   */
  void findLastThreats(long[] cells) {
    if (foulsMatter() || state.blockedEnds) {
      fours.findOrListHelpers(1, cells);
      return;
    }
    findThreats(cells);
    // A blocked three leads to a plain four, unless it meets a second four or a forbidden block.
    findFours(state.attacker(), partners);
    if (board.hasFouls(state.defender())) {
      for (int cell = 0, area = state.grid.area(); cell < area; cell++) {
        if (board.isEmpty(cell) && state.influence.mayBeFoul(cell, state.defender())) {
          CellSets.add(partners, cell);
        }
      }
    }
    for (int cell = CellSets.first(cells); cell >= 0; cell = CellSets.after(cells, cell)) {
      if (board.kind(cell, state.attacker()) == Kind.BLOCKED_THREE && !hasPartner(cell)) {
        CellSets.remove(cells, cell);
      }
    }
  }

  private boolean hasPartner(int cell) {
    for (int word = 0; word < partners.length; word++) {
      if ((state.influence.lines(cell, word) & partners[word]) != 0) {
        return true;
      }
    }
    return false;
  }

  /**
   * Tells whether the waiting side threatens to win by at most so many fours. If so, it fills a set
   * with all the moves that could stop that. Neither side may have a four on the board.
   */
  boolean findAnswers(int mostFours, long[] cells) {
    int waiter = board.toMove() ^ 1;
    if (!board.hasAtLeast(waiter, Kind.FOUR)) {
      return false;
    }
    int plies = state.blockedEnds ? 0 : defences.narrow();
    if (plies > 0 && plies / 2 - 1 <= mostFours) {
      for (int word = 0; word < cells.length; word++) {
        cells[word] = defences.moves(word);
      }
      return true;
    }
    if (waiter == state.attacker()) {
      return findParries(mostFours, cells);
    }
    state.changeSides();
    try {
      return findParries(mostFours, cells);
    } finally {
      state.changeSides();
    }
  }

  private boolean findParries(int mostFours, long[] cells) {
    state.pass();
    Attack threat = fours.find(mostFours);
    if (threat != null) {
      parries.findCandidates(threat, cells);
    }
    state.undo();
    return threat != null;
  }
}
