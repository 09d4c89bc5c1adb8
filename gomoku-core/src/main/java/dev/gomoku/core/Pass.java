package dev.gomoku.core;

/** The move that places no stone. */
public enum Pass implements Move {
  /** Gives the turn to the opponent. */
  PASS;

  /** Returns {@code pass}, as in a move list. */
  @Override
  public String toString() {
    return "pass";
  }
}
