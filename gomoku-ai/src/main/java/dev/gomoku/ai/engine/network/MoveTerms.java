package dev.gomoku.ai.engine.network;

import com.google.common.collect.ImmutableList;
import java.util.List;

/** The terms of a cell's log-odds of being the best move that are simply looked up. Mutable. */
public final class MoveTerms {
  // By the mover's crossing in the cell, and by the waiter's.
  public final float[] attack = new float[Crossings.COUNT];
  public final float[] defence = new float[Crossings.COUNT];

  // By the cell's offset from the waiter's last move, and from the mover's.
  public final float[] nearLast = new float[Offsets.COUNT];
  public final float[] nearOwn = new float[Offsets.COUNT];

  /** Returns the arrays, in the order in which they are stored. */
  public List<float[]> rows() {
    return ImmutableList.of(attack, defence, nearLast, nearOwn);
  }
}
