package dev.gomoku.ai.engine.search;

import dev.gomoku.ai.engine.threat.Grid;
import java.util.Arrays;

/**
 * How far searches have ended from the static score after each move. A move that the evaluation
 * misjudges in one line, it mostly misjudges in the others too.
 */
final class ScoreCorrection {
  private static final int STEPS_PER_POINT = 64;
  private static final int LARGEST_ERROR = 200;

  // A result moves the mean by its depth over this, up to a limit.
  private static final int INERTIA = 128;
  private static final int MOST_WEIGHT = 16;

  private final float share;
  private final short[] meanErrors = new short[4 << Grid.CELL_BITS];

  /** Takes how much of the mean error is to be corrected. */
  ScoreCorrection(float share) {
    this.share = share;
  }

  /** Names the positions that are taken to be alike. */
  static int situationOf(int lastMove, int toMove, boolean facesThree) {
    return lastMove << 2 | toMove << 1 | (facesThree ? 1 : 0);
  }

  void forget() {
    Arrays.fill(meanErrors, (short) 0);
  }

  /** The points to add to a static score. */
  int in(int situation) {
    return (int) (share * meanErrors[situation] / STEPS_PER_POINT);
  }

  /** Takes a search's score less the evaluation's. */
  void learn(int situation, int error, float depth) {
    int steps = Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, error)) * STEPS_PER_POINT;
    int weight = (int) Math.min(MOST_WEIGHT, depth + 1);
    int mean = meanErrors[situation];
    meanErrors[situation] = (short) (mean + (steps - mean) * weight / INERTIA);
  }
}
