package dev.gomoku.ai.solver;

import dev.gomoku.ai.threat.Grid;
import dev.gomoku.ai.threat.Kind;
import dev.gomoku.ai.threat.ThreatBoard;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The moves of a win by threats: the attacker's that may threaten, and the defences to each. */
final class Threats {
  private final Fight fight;
  private final ThreatBoard board;
  private final FourProver fours;
  private final Parries parries;

  /** If the search for fours is complete, no threat is overlooked. */
  Threats(Fight fight, FourProver fours, Parries parries) {
    this.fight = fight;
    this.board = fight.board;
    this.fours = fours;
    this.parries = parries;
  }

  /** The attacker's shortest win by fours, or null. */
  @Nullable Attack winByFours(int movesLeft) {
    return fours.findShortest(movesLeft, Grid.NO_CELL);
  }

  /** Fills a set with the attacker's moves, unless fours alone win, which it tells. */
  boolean findAttacks(int movesLeft, long[] moves) {
    if (movesLeft == 0) {
      Arrays.fill(moves, 0);
    } else if (fight.hasFour(fight.defender())) {
      fight.findBlocks(moves);
    } else if (fours.findOrListHelpers(movesLeft, moves) != null) {
      return true;
    }
    for (int cell = CellSets.first(moves); cell >= 0; cell = CellSets.after(moves, cell)) {
      if (!fight.isLegal(cell)) {
        CellSets.remove(moves, cell);
      }
    }
    return false;
  }

  /** Tells whether the attacker's move, just made, leaves the defender an open four or a five. */
  boolean isTooSlow() {
    return fight.hasFour(fight.defender())
        || (board.count(fight.defender(), Kind.OPEN_FOUR) > 0 && !fight.hasFour(fight.attacker()));
  }

  /** Fills a set with the moves that stop the attacker's four. */
  void findBlocks(long[] moves) {
    fight.findBlocks(moves);
    for (int cell = CellSets.first(moves); cell >= 0; cell = CellSets.after(moves, cell)) {
      if (!fight.isLegal(cell) || (fight.blockedEnds && leavesFour(cell))) {
        CellSets.remove(moves, cell);
      }
    }
  }

  private boolean leavesFour(int block) {
    fight.make(block);
    boolean leaves = fight.hasFour(fight.attacker());
    fight.undo();
    return leaves;
  }

  /**
   * Returns the win by fours that follows if the defender passes, and fills a set with the moves
   * that spoil it. Returns null if nothing is threatened.
   *
   * @param previous the stone that the fours should build on, or {@link Grid#NO_CELL}
   */
  @Nullable Attack findParries(int movesLeft, int previous, long[] moves) {
    fight.pass();
    Attack threat = fours.findShortest(movesLeft, previous);
    if (threat != null) {
      parries.findCandidates(threat, moves);
    }
    fight.undo();
    if (threat != null) {
      for (int cell = CellSets.first(moves); cell >= 0; cell = CellSets.after(moves, cell)) {
        if (!fight.isLegal(cell) || !spoils(cell, threat)) {
          CellSets.remove(moves, cell);
        }
      }
    }
    return threat;
  }

  private boolean spoils(int cell, Attack threat) {
    fight.make(cell);
    boolean spoils = !parries.stillWins(threat);
    fight.undo();
    return spoils;
  }
}
