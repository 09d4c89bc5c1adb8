package dev.gomoku.ai.engine.search;

import dev.gomoku.ai.engine.evaluation.ScoreScale;

/** A move of the searched position, with the latest that is known of it. */
public final class RootMove {
  final int cell;
  int score;
  int[] line;

  /** How far it ranks below the most promising move, before any search. */
  int shortfall;

  /** Whether the move has been shown to lose. */
  boolean loses;

  /** Whether it leaves a threat standing, and so loses, though no search has shown that yet. */
  boolean ignoresThreat;

  RootMove(int cell, int score) {
    this.cell = cell;
    this.score = score;
    this.line = new int[] {cell};
  }

  /** Returns the score on the scale of {@link ScoreScale}. */
  public int score() {
    return score;
  }

  boolean mayHold() {
    return !loses && !ignoresThreat;
  }

  /** Returns the score of a win or a loss, and 0 for any estimate. */
  int provenScore() {
    return ScoreScale.isDecided(score) ? score : 0;
  }

  /** Returns the move and its continuation, as grid numbers. */
  public int[] line() {
    return line.clone();
  }
}
