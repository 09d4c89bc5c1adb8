package dev.gomoku.ai.engine.kernel;

/** The layer from a region's sum to its units, in whole numbers. Never changed once made. */
public final class RegionLayer {

  /** A unit loses this many bits, so that the total over the largest board fits too. */
  public static final int SHIFT = 6;

  /** By channel, then by unit. */
  public final int[] weights;

  public final int[] biases;

  // The same with two units to a long, so that one scalar multiplication serves both.
  final long[] pairedWeights;
  final long[] pairedBiases;

  public RegionLayer(int[] weights, int[] biases) {
    this.weights = weights;
    this.biases = biases;
    this.pairedWeights = paired(weights);
    this.pairedBiases = paired(biases);
  }

  private static long[] paired(int[] numbers) {
    long[] pairs = new long[numbers.length / 2];
    for (int i = 0; i < pairs.length; i++) {
      pairs[i] = numbers[2 * i] + ((long) numbers[2 * i + 1] << Integer.SIZE);
    }
    return pairs;
  }
}
