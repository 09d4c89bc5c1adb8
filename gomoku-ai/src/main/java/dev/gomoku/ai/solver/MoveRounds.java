package dev.gomoku.ai.solver;

import dev.gomoku.core.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Judges every legal move in rounds of more and more nodes, so that one hard move does not keep the
 * others waiting.
 */
final class MoveRounds {
  private static final long FIRST_NODES = 4_000;
  private static final int GROWTH = 4;

  private final ProofState state;
  private final IntFunction<@Nullable Attack> judge;
  private final Deque<Integer> open = new ArrayDeque<>();
  private long nodes = FIRST_NODES;
  private int leftInRound;

  MoveRounds(ProofState state, IntFunction<@Nullable Attack> judge) {
    this.state = state;
    this.judge = judge;
    long[] cells = state.newSet();
    state.findEmptyCells(cells);
    for (int cell = state.takeBest(cells); cell >= 0; cell = state.takeBest(cells)) {
      if (state.isLegal(cell)) {
        open.add(cell);
      }
    }
    leftInRound = open.size();
  }

  boolean isDone() {
    return open.isEmpty();
  }

  /** Works on the next move, and returns its win if that is found. */
  @Nullable Attack step() {
    if (leftInRound == 0) {
      leftInRound = open.size();
      nodes *= GROWTH;
    }
    int move = open.element();
    Attack win = state.within(nodes, () -> judge.apply(move));
    leftInRound--;
    open.remove();
    if (state.ranOut()) {
      open.add(move);
    }
    return win;
  }

  List<Cell> undecided() {
    List<Cell> cells = new ArrayList<>();
    open.forEach(cell -> cells.add(state.grid.cellAt(cell)));
    return cells;
  }
}
