package dev.gomoku.ai.engine.kernel;

import static dev.gomoku.ai.engine.kernel.Widths.BLOCK_WORDS;

/** The kernels for any JVM. They put several numbers in each long, and skip inputs of zero. */
final class ScalarKernels implements Kernels {
  private static final int MOST_INPUTS = 256;

  private final int words;
  private final ScalarRegions regionPool;
  private final int[] nonZero = new int[MOST_INPUTS];
  private final float[] factors = new float[MOST_INPUTS];
  private final long[] weightPairs;

  ScalarKernels(int channels, int units) {
    this.words = channels / Lanes.PER_WORD;
    this.regionPool = new ScalarRegions(channels, units);
    this.weightPairs = new long[2 * words];
  }

  @Override
  public void changeCells(
      long[] vectors, int[] changes, int length, long[] cells, int firstCopy, long[] sums) {
    for (int block = 0; block < words; block += BLOCK_WORDS) {
      int copy = firstCopy + block;
      for (int at = 0; at < length; at += CHANGE) {
        int cell = Lanes.start(changes[at + CELL] + block);
        int oldVector = Lanes.start(changes[at + OLD_VECTOR] + block);
        int newVector = Lanes.start(changes[at + NEW_VECTOR] + block);
        int sum = Lanes.start(changes[at + SUM] + block);
        int to = Lanes.start(copy);
        for (int word = 0; word < BLOCK_WORDS; word++) {
          long held = cells[cell + word];
          long next = held + vectors[newVector + word] - vectors[oldVector + word];
          cells[to + word] = next;
          sums[sum + word] += Lanes.cutOff(next) - Lanes.cutOff(held);
        }
        copy += words;
      }
    }
  }

  @Override
  public void poolRegions(
      long[] sums, int firstSum, long regions, RegionLayer layer, float[] totals) {
    regionPool.pool(sums, firstSum, regions, layer, totals);
  }

  @Override
  public void dense(float[] inputs, float[][] weights, float[] biases, float[] outputs) {
    int count = 0;
    for (int input = 0; input < inputs.length; input++) {
      nonZero[count] = input;
      factors[count] = inputs[input];
      count += -(Float.floatToRawIntBits(inputs[input]) & Integer.MAX_VALUE) >>> 31;
    }
    // Inputs of zero fill up the last four.
    for (int i = count; i < count + 3; i++) {
      nonZero[i] = 0;
      factors[i] = 0;
    }
    System.arraycopy(biases, 0, outputs, 0, outputs.length);
    for (int i = 0; i < count; i += 4) {
      addFour(i, weights, outputs);
    }
  }

  /** HotSpot vectorises this loop, as each row is an array of its own. */
  private void addFour(int from, float[][] weights, float[] outputs) {
    float first = factors[from];
    float second = factors[from + 1];
    float third = factors[from + 2];
    float fourth = factors[from + 3];
    float[] firstRow = weights[nonZero[from]];
    float[] secondRow = weights[nonZero[from + 1]];
    float[] thirdRow = weights[nonZero[from + 2]];
    float[] fourthRow = weights[nonZero[from + 3]];
    for (int i = 0; i < outputs.length; i++) {
      outputs[i] =
          outputs[i]
              + first * firstRow[i]
              + second * secondRow[i]
              + third * thirdRow[i]
              + fourth * fourthRow[i];
    }
  }

  @Override
  public void cutOff(float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = (values[i] + Math.abs(values[i])) * 0.5f;
    }
  }

  @Override
  public void weighCells(long[] cells, int[] weights, int[] places, int count) {
    // Two weights a word, in reverse: the top half of a product is then the sum of two products.
    for (int pair = 0; pair < weightPairs.length; pair++) {
      weightPairs[pair] = ((long) weights[2 * pair] << Integer.SIZE) + weights[2 * pair + 1];
    }
    for (int i = 0; i < count; i++) {
      long products = ScalarRegions.BORROW;
      for (int block = 0; block < words; block += BLOCK_WORDS) {
        products += weighBlock(cells, Lanes.start(places[i] + block), Lanes.start(block));
      }
      places[i] = (int) (products >> Integer.SIZE);
    }
  }

  private long weighBlock(long[] cells, int from, int evenWeights) {
    int oddWeights = Lanes.start(evenWeights + words);
    long products = 0;
    for (int word = 0; word < BLOCK_WORDS; word++) {
      long lanes = Lanes.cutOff(cells[from + word]);
      products +=
          Lanes.even(lanes) * weightPairs[evenWeights + word]
              + Lanes.odd(lanes) * weightPairs[oddWeights + word];
    }
    return products;
  }
}
