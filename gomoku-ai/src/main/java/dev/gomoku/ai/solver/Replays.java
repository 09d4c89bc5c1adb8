package dev.gomoku.ai.solver;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import java.util.HashSet;
import java.util.Set;

/** The defender's moves that spoil one given win by threats, as {@link Parries} are for fours. */
final class Replays {
  private final ProofState state;
  private final Parries parries;

  Replays(ProofState state, Parries parries) {
    this.state = state;
    this.parries = parries;
  }

  /** Fills a set with the defender's legal moves, but for those that lose as a pass does. */
  void findSpoilers(Attack afterPass, long[] cells) {
    long[] used = state.newSet();
    addCells(afterPass, used, new HashSet<>());
    state.findEmptyCells(cells);
    for (int cell = CellSets.first(cells); cell >= 0; cell = CellSets.after(cells, cell)) {
      if (!state.isLegal(cell)
          || (afterPass.mayAnswerUnlisted()
              && !CellSets.contains(used, cell)
              && losesTo(cell, afterPass))) {
        CellSets.remove(cells, cell);
      }
    }
  }

  private void addCells(Attack attack, long[] cells, Set<Attack> seen) {
    if (seen.add(attack)) {
      CellSets.add(cells, state.grid.indexOf(attack.move));
      addDefences(attack, cells);
      attack.replies.values().forEach(next -> addCells(next, cells, seen));
    }
  }

  private void addDefences(Attack attack, long[] cells) {
    for (Move defence : attack.replies.keySet()) {
      if (defence instanceof Cell cell) {
        CellSets.add(cells, state.grid.indexOf(cell));
      }
    }
  }

  private boolean losesTo(int defence, Attack win) {
    state.make(defence);
    boolean loses = win.isAllFours ? parries.stillWins(win) : stillWins(win);
    state.undo();
    return loses;
  }

  private boolean stillWins(Attack win) {
    int move = state.grid.indexOf(win.move);
    if (!state.isLegal(move)) {
      return false;
    }
    state.make(move);
    boolean wins = !state.hasFour(state.defender()) && allDefencesLose(win);
    state.undo();
    return wins;
  }

  private boolean allDefencesLose(Attack win) {
    long[] defences = state.newSet();
    Attack threat = win.afterPass();
    if (threat == null ? !findBlocks(defences) : !findParries(threat, defences)) {
      return false;
    }
    addDefences(win, defences);
    for (int cell = CellSets.first(defences); cell >= 0; cell = CellSets.after(defences, cell)) {
      Attack next = win.replies.getOrDefault(state.grid.cellAt(cell), threat);
      if (state.isLegal(cell) && (next == null || !losesTo(cell, next))) {
        return false;
      }
    }
    return true;
  }

  private boolean findBlocks(long[] cells) {
    state.findBlocks(cells);
    return state.hasFour(state.attacker());
  }

  private boolean findParries(Attack threat, long[] cells) {
    state.pass();
    boolean stands = parries.stillWins(threat);
    if (stands) {
      parries.findCandidates(threat, cells);
    }
    state.undo();
    return stands;
  }
}
