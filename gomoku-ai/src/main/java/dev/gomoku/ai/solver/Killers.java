package dev.gomoku.ai.solver;

import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import java.util.Arrays;

/**
 * The move that last won after the same attack and defence. Fours that the defender throws in
 * multiply the positions to prove, and seldom change what wins, so they and their blocks are
 * ignored.
 */
final class Killers {
  private static final int PAIRS = 1 << 13;

  private final ProofState state;
  private final int[] attacks;
  private final int[] defences;
  private final short[] byPair = new short[PAIRS];

  Killers(ProofState state) {
    this.state = state;
    this.attacks = new int[state.maxPlies() + 1];
    this.defences = new int[attacks.length];
    attacks[0] = Grid.NO_CELL;
    defences[0] = Grid.NO_CELL;
  }

  void clear() {
    Arrays.fill(byPair, (short) Grid.NO_CELL);
  }

  /** Comes before the move is made. */
  void noteMove(int cell) {
    int ply = state.ply();
    boolean attacking = state.board.toMove() == state.attacker();
    boolean counts =
        attacking
            ? !state.hasFour(state.defender())
            : state.hasFour(state.attacker())
                || state.board.kind(cell, state.defender()) < Kind.FOUR;
    attacks[ply + 1] = attacking && counts ? cell : attacks[ply];
    defences[ply + 1] = !attacking && counts ? cell : defences[ply];
  }

  /** Notes that a move of the attacker's wins from the present position. */
  void noteWin(int cell) {
    if (!state.hasFour(state.defender())) {
      byPair[currentSlot()] = (short) cell;
    }
  }

  /** Returns the move to try in the present position, or {@link Grid#NO_CELL}. */
  int current() {
    return byPair[currentSlot()];
  }

  private int currentSlot() {
    int pair = attacks[state.ply()] << Grid.CELL_BITS | defences[state.ply()];
    return (int) ProofState.key(0, pair) & PAIRS - 1;
  }
}
