package dev.gomoku.ai.search;

import dev.gomoku.ai.threat.ThreatBoard;

/** Scores the positions that a search passes through. Each call comes after the change it names. */
public interface Evaluation {
  void reset(ThreatBoard board);

  void made(int cell);

  void undone(int cell);

  /** Returns the score for the side to move, within {@link Scores#MAX_ESTIMATE}. */
  int score();
}
