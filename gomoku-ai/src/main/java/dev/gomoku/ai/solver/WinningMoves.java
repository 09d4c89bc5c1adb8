package dev.gomoku.ai.solver;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import java.util.List;
import java.util.Map;

/**
 * The moves that start a win of the kind and depth that a {@link Solver} was asked for. A legal
 * cell that is neither among them nor {@link #undecided} starts no such win. Immutable.
 */
public final class WinningMoves {
  private final ImmutableSortedMap<Cell, Proof> proofs;
  private final ImmutableList<Cell> undecided;

  WinningMoves(Map<Cell, Proof> proofs, List<Cell> undecided) {
    this.proofs = ImmutableSortedMap.copyOf(proofs);
    this.undecided = ImmutableList.sortedCopyOf(undecided);
  }

  /** Returns the moves that win, in sorted order. */
  public List<Cell> cells() {
    return proofs.keySet().asList();
  }

  /** Returns each winning move's proof, which need not be its shortest. */
  public Map<Cell, Proof> proofs() {
    return proofs;
  }

  /** Returns the moves that a limit or a stop left open, in sorted order. */
  public List<Cell> undecided() {
    return undecided;
  }

  /** Returns the winning moves, and the number of those that are undecided. */
  @Override
  public String toString() {
    return (proofs.isEmpty() ? "none" : Notation.formatMoves(cells()))
        + (undecided.isEmpty() ? "" : " (" + undecided.size() + " undecided)");
  }
}
