package dev.gomoku.ai.solver;

/** A set of cells for each ply, as scratch space for a recursive search. */
final class PlySets {
  private final Fight fight;
  private final long[][] sets;

  PlySets(Fight fight) {
    this.fight = fight;
    this.sets = new long[fight.maxPlies()][fight.grid.words()];
  }

  /** The present ply's set, with whatever was last left in it. */
  long[] current() {
    return sets[fight.ply()];
  }
}
