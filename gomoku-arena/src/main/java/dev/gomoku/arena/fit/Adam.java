package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.network.Parameters;
import java.util.Arrays;
import java.util.List;

/** The Adam optimiser, with a weight decay that keeps the numbers of rare patterns small. */
final class Adam {
  private static final float MOMENTUM = 0.9f;
  private static final float SQUARE_MOMENTUM = 0.999f;
  private static final float WEIGHT_DECAY = 0.005f;

  /** The parts of the lines are many, and most are seldom seen. */
  private static final float LINE_DECAY = 0.02f;

  // In units of one position's gradient, so that a pattern seen once takes no giant step.
  private static final float LEAST_SPREAD = 0.01f;

  // Products of numbers near zero are very slow, so none is let fade that far.
  private static final float FLOOR = 1e-12f;

  private final List<float[]> values;
  private final List<float[]> means;
  private final List<float[]> squares;
  private float unseen = 1;

  Adam(Parameters parameters) {
    this.values = parameters.rows();
    this.means = new Parameters(parameters.shape).rows();
    this.squares = new Parameters(parameters.shape).rows();
  }

  /** Moves the parameters against a gradient, and sets that to zero. */
  void step(Parameters gradient, float rate) {
    List<float[]> slopes = gradient.rows();
    unseen = Math.max(FLOOR, unseen * SQUARE_MOMENTUM);
    for (int row = 0; row < values.size(); row++) {
      float decay = slopes.get(row) == gradient.lineParts ? LINE_DECAY : WEIGHT_DECAY;
      average(slopes.get(row), means.get(row), squares.get(row));
      move(values.get(row), means.get(row), squares.get(row), rate, decay);
      FloatArrays.clamp(values.get(row), Coefficients.LARGEST);
      Arrays.fill(slopes.get(row), 0);
    }
  }

  // Two short loops, as the compiler does not vectorise a long one.
  private static void average(float[] slope, float[] mean, float[] square) {
    for (int i = 0; i < slope.length; i++) {
      float now = slope[i] + FLOOR;
      mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * now;
      square[i] = SQUARE_MOMENTUM * square[i] + (1 - SQUARE_MOMENTUM) * now * now;
    }
  }

  private void move(float[] value, float[] mean, float[] square, float rate, float decay) {
    float correction = 1 / (1 - unseen);
    float kept = 1 - rate * decay;
    for (int i = 0; i < value.length; i++) {
      float spread = (float) Math.sqrt(square[i] * correction) + LEAST_SPREAD;
      value[i] = kept * value[i] - rate * mean[i] / spread;
    }
  }
}
