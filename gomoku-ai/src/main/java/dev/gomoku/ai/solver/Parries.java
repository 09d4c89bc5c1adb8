package dev.gomoku.ai.solver;

import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import java.util.Arrays;
import java.util.Map;

/** The defender's moves that spoil one given win by fours. Every other move loses to it. */
final class Parries {
  private final ProofState state;
  private final ThreatBoard board;
  private final PlySets blocks;

  Parries(ProofState state) {
    this.state = state;
    this.board = state.board;
    this.blocks = new PlySets(state);
  }

  /** With the attacker to move: fills a set with cells that include all the parries of a win. */
  void findCandidates(Attack win, long[] cells) {
    Arrays.fill(cells, 0);
    addCandidates(win, cells);
  }

  private void addCandidates(Attack win, long[] cells) {
    int defender = state.defender();
    int four = state.grid.indexOf(win.move);
    // A stone that would be a four at any step may be one from the moment that step is reached.
    for (int word = 0; word < cells.length; word++) {
      cells[word] |= board.forcingCells(defender, word);
    }
    CellSets.add(cells, four);
    state.addFoulCauses(four, state.attacker(), cells);
    state.make(four);
    state.addFivePoints(state.attacker(), cells);
    long[] stops = blocks.current();
    state.findBlocks(stops);
    for (int block = CellSets.first(stops); block >= 0; block = CellSets.after(stops, block)) {
      if (board.isForbidden(block, defender)) {
        state.addFoulCauses(block, defender, cells);
      }
    }
    for (Map.Entry<Move, Attack> reply : win.replies.entrySet()) {
      state.make(state.grid.indexOf((Cell) reply.getKey()));
      addCandidates(reply.getValue(), cells);
      state.undo();
    }
    state.undo();
  }

  /** With the attacker to move: tells whether a win still works, move for move. */
  boolean stillWins(Attack win) {
    int four = state.grid.indexOf(win.move);
    if (!state.isLegal(four)) {
      return false;
    }
    state.make(four);
    boolean wins =
        state.hasFour(state.attacker()) && !state.hasFour(state.defender()) && allBlocksLose(win);
    state.undo();
    return wins;
  }

  private boolean allBlocksLose(Attack win) {
    long[] stops = blocks.current();
    state.findBlocks(stops);
    for (int block = CellSets.first(stops); block >= 0; block = CellSets.after(stops, block)) {
      if (state.isLegal(block)) {
        Attack next = win.replies.get(state.grid.cellAt(block));
        state.make(block);
        boolean loses = next == null ? state.hasFour(state.attacker()) : stillWins(next);
        state.undo();
        if (!loses) {
          return false;
        }
      }
    }
    return true;
  }
}
