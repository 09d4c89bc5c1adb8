package dev.gomoku.ai.search;

/**
 * The constants of the search that are no {@link SearchParameter}. Depths are in plies, and may be
 * fractions.
 */
final class Tuning {

  static final int MAX_DEPTH = 100;

  /** The longest line of the main search. */
  static final int MAX_PLY = 120;

  /** The most fours that the search at the horizon plays in a row. */
  static final int MAX_FOURS = 20;

  static final int ASPIRATION_FROM_DEPTH = 5;

  /** How many more iterations look for a quicker win or a slower loss once one is known. */
  static final int ITERATIONS_AFTER_VERDICT = 4;

  /** The noise in a static score by the stones at the root: most where many moves are as good. */
  private static final int[] NOISE_BITS = {6, 6, 6, 5, 5, 5, 2};

  /** Up to so many stones, the noise doubles for the network, which has favourite openings. */
  private static final int LOUDER_NOISE_STONES = 2;

  /** What having the move is worth. */
  static final int TEMPO = 10;

  /** Half of what a typical move adds to its side's sum of cell values. */
  static final int HALF_SWING = 60;

  /** What it is worth to have a fork ready that does not win by itself. */
  static final int HOLDING_FORK = 60;

  static final float SINGULAR_FROM_DEPTH = 7;
  static final float SINGULAR_EXTENSION = 1;

  static final float NO_HASH_MOVE_FROM_DEPTH = 5;

  static final float REDUCE_FROM_DEPTH = 2;
  static final float DEPTH_LEFT_BY_REDUCTION = 0.9f;

  /** A root move that ranks this far below the best gets the reduction of its number alone. */
  static final int USUAL_ROOT_SHORTFALL = 40;

  // How far above alpha a reduced search ends, in points.
  static final int CLEAR_LEAD = 80;
  static final int NARROW_LEAD = 15;

  static final int HISTORY_LIMIT = 4096;
  static final int TRAP_BONUS = 96;
  static final int THREAT_AGAINST_FOULS_BONUS = 16;

  /** From this depth, threads keep out of each other's moves. */
  static final float CLAIM_FROM_DEPTH = 2;

  /** On a game clock, no iteration begins after this many of the move's fair shares. */
  static final float SHARES_WHEN_CALM = 0.6f;

  static final float SHARES_FOR_NEW_MOVE = 0.8f;
  static final float SHARES_FOR_ALARMING_FALL = 0.8f;
  static final int ALARMING_FALL = 100;
  static final float UNREST_KEPT_PER_ITERATION = 0.5f;
  static final int MOST_SHARES = 3;

  private Tuning() {}

  static int noiseBits(int stones, boolean againstFavourites) {
    int bits = NOISE_BITS[Math.min(stones, NOISE_BITS.length - 1)];
    return againstFavourites && stones <= LOUDER_NOISE_STONES ? bits + 1 : bits;
  }
}
