package dev.gomoku.ai.solver;

import dev.gomoku.ai.threat.ThreatBoard;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import java.util.Arrays;
import java.util.Map;

/** The defender's moves that spoil one given win by fours. Every other move loses to it. */
final class Parries {
  private final Fight fight;
  private final ThreatBoard board;
  private final PlySets blocks;

  Parries(Fight fight) {
    this.fight = fight;
    this.board = fight.board;
    this.blocks = new PlySets(fight);
  }

  /** With the attacker to move: fills a set with cells that include all the parries of a win. */
  void findCandidates(Attack win, long[] cells) {
    Arrays.fill(cells, 0);
    addCandidates(win, cells);
  }

  private void addCandidates(Attack win, long[] cells) {
    int defender = fight.defender();
    int four = fight.grid.indexOf(win.move);
    // A stone that would be a four at any step may be one from the moment that step is reached.
    for (int word = 0; word < cells.length; word++) {
      cells[word] |= board.forcingCells(defender, word);
    }
    CellSets.add(cells, four);
    fight.addFoulCauses(four, fight.attacker(), cells);
    fight.make(four);
    fight.addFivePoints(fight.attacker(), cells);
    long[] stops = blocks.current();
    fight.findBlocks(stops);
    for (int block = CellSets.first(stops); block >= 0; block = CellSets.after(stops, block)) {
      if (board.isForbidden(block, defender)) {
        fight.addFoulCauses(block, defender, cells);
      }
    }
    for (Map.Entry<Move, Attack> reply : win.replies.entrySet()) {
      fight.make(fight.grid.indexOf((Cell) reply.getKey()));
      addCandidates(reply.getValue(), cells);
      fight.undo();
    }
    fight.undo();
  }

  /** With the attacker to move: tells whether a win still works, move for move. */
  boolean stillWins(Attack win) {
    int four = fight.grid.indexOf(win.move);
    if (!fight.isLegal(four)) {
      return false;
    }
    fight.make(four);
    boolean wins =
        fight.hasFour(fight.attacker()) && !fight.hasFour(fight.defender()) && allBlocksLose(win);
    fight.undo();
    return wins;
  }

  private boolean allBlocksLose(Attack win) {
    long[] stops = blocks.current();
    fight.findBlocks(stops);
    for (int block = CellSets.first(stops); block >= 0; block = CellSets.after(stops, block)) {
      if (fight.isLegal(block)) {
        Attack next = win.replies.get(fight.grid.cellAt(block));
        fight.make(block);
        boolean loses = next == null ? fight.hasFour(fight.attacker()) : stillWins(next);
        fight.undo();
        if (!loses) {
          return false;
        }
      }
    }
    return true;
  }
}
