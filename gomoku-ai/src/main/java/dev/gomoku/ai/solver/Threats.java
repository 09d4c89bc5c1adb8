package dev.gomoku.ai.solver;

import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The moves of a win by threats: the attacker's that may threaten, and the defences to each. */
final class Threats {
  private final ProofState state;
  private final ThreatBoard board;
  private final ProvingFourSearch fours;
  private final Parries parries;

  /** If the search for fours is complete, no threat is overlooked. */
  Threats(ProofState state, ProvingFourSearch fours, Parries parries) {
    this.state = state;
    this.board = state.board;
    this.fours = fours;
    this.parries = parries;
  }

  /** The attacker's shortest win by fours, or null. */
  @Nullable Attack winByFours(int movesLeft) {
    return fours.findShortest(movesLeft);
  }

  /**
   * Fills a set with the attacker's moves, unless fours alone win, which it tells.
   *
   * @param tip a move that may threaten although the search for fours does not see it, or {@link
   *     Grid#NO_CELL}
   */
  boolean findAttacks(int movesLeft, int tip, long[] moves) {
    if (movesLeft == 0) {
      Arrays.fill(moves, 0);
    } else if (state.hasFour(state.defender())) {
      state.findBlocks(moves);
    } else if (fours.findOrListHelpers(movesLeft, moves) != null) {
      return true;
    } else if (board.isEmpty(tip)) {
      CellSets.add(moves, tip);
    }
    for (int cell = CellSets.first(moves); cell >= 0; cell = CellSets.after(moves, cell)) {
      if (!state.isLegal(cell)) {
        CellSets.remove(moves, cell);
      }
    }
    return false;
  }

  /** Tells whether the attacker's move, just made, leaves the defender an open four or a five. */
  boolean isTooSlow() {
    return state.hasFour(state.defender())
        || (board.count(state.defender(), Kind.OPEN_FOUR) > 0 && !state.hasFour(state.attacker()));
  }

  /** Fills a set with the moves that stop the attacker's four. */
  void findBlocks(long[] moves) {
    state.findBlocks(moves);
    for (int cell = CellSets.first(moves); cell >= 0; cell = CellSets.after(moves, cell)) {
      if (!state.isLegal(cell) || (state.blockedEnds && leavesFour(cell))) {
        CellSets.remove(moves, cell);
      }
    }
  }

  private boolean leavesFour(int block) {
    state.make(block);
    boolean leaves = state.hasFour(state.attacker());
    state.undo();
    return leaves;
  }

  /**
   * Returns the win by fours that follows if the defender passes, and fills a set with the moves
   * that spoil it. Returns null if nothing is threatened.
   *
   * @param previous the stone that the fours should build on, or {@link Grid#NO_CELL}
   * @param swerves how hard a quick search for fours looks
   */
  @Nullable Attack findParries(int movesLeft, int previous, int swerves, long[] moves) {
    state.pass();
    Attack threat = fours.findStraightest(movesLeft, previous, swerves);
    if (threat != null) {
      parries.findCandidates(threat, moves);
    }
    state.undo();
    if (threat != null) {
      for (int cell = CellSets.first(moves); cell >= 0; cell = CellSets.after(moves, cell)) {
        if (!state.isLegal(cell) || !spoils(cell, threat)) {
          CellSets.remove(moves, cell);
        }
      }
    }
    return threat;
  }

  private boolean spoils(int cell, Attack threat) {
    state.make(cell);
    boolean spoils = !parries.stillWins(threat);
    state.undo();
    return spoils;
  }
}
