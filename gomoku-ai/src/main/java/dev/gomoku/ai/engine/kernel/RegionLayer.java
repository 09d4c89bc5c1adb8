package dev.gomoku.ai.engine.kernel;

import static dev.gomoku.ai.engine.kernel.Widths.CHANNELS;
import static dev.gomoku.ai.engine.kernel.Widths.REGION_UNITS;

/** The layer from a region's sum to its units, in whole numbers. Never changed once made. */
public final class RegionLayer {
  /** No weight is further from zero, so that a unit fits in 32 bits whatever the sums are. */
  public static final int LARGEST_WEIGHT = 1023;

  /** A unit loses this many bits, so that the total over the largest board fits too. */
  public static final int SHIFT = 6;

  /** By channel, then by unit. */
  public final int[] weights;

  public final int[] biases;

  // The same with two units to a long, so that one scalar multiplication serves both.
  final long[] pairedWeights = new long[CHANNELS * REGION_UNITS / 2];
  final long[] pairedBiases = new long[REGION_UNITS / 2];

  public RegionLayer(int[] weights, int[] biases) {
    this.weights = weights;
    this.biases = biases;
    pair(weights, pairedWeights);
    pair(biases, pairedBiases);
  }

  private static void pair(int[] numbers, long[] pairs) {
    for (int i = 0; i < pairs.length; i++) {
      pairs[i] = numbers[2 * i] + ((long) numbers[2 * i + 1] << Integer.SIZE);
    }
  }
}
