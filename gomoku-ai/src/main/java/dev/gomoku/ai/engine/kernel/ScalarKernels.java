package dev.gomoku.ai.engine.kernel;

import static dev.gomoku.ai.engine.kernel.Widths.BLOCK_WORDS;

import java.util.Arrays;

/** The kernels for any JVM. They put several numbers in each long, and skip inputs of zero. */
final class ScalarKernels implements Kernels {
  private static final int MOST_INPUTS = 256;

  /** Added to two numbers in a long, it pays back what the lower may have borrowed. */
  private static final long BORROW = 1L << (Integer.SIZE - 1);

  private final int words;
  private final int units;
  private final long[] channelPairs;
  private final int[] unitTotals;
  private final int[] nonZero = new int[MOST_INPUTS];
  private final long[] weightPairs;

  ScalarKernels(int channels, int units) {
    this.words = channels / Lanes.PER_WORD;
    this.units = units;
    this.channelPairs = new long[2 * words];
    this.unitTotals = new int[units];
    this.weightPairs = new long[2 * words];
  }

  @Override
  public void changeCells(
      long[] vectors, int[] changes, int length, long[] cells, int firstCopy, long[] sums) {
    for (int block = 0; block < words; block += BLOCK_WORDS) {
      changeBlock(vectors, changes, length, cells, firstCopy, sums, block);
    }
  }

  private void changeBlock(
      long[] vectors,
      int[] changes,
      int length,
      long[] cells,
      int firstCopy,
      long[] sums,
      int block) {
    int copy = firstCopy + block;
    for (int at = 0; at < length; at += CHANGE) {
      int cell = changes[at + CELL] + block;
      int oldVector = changes[at + OLD_VECTOR] + block;
      int newVector = changes[at + NEW_VECTOR] + block;
      int sum = changes[at + SUM] + block;
      for (int word = 0; word < BLOCK_WORDS; word++) {
        long held = cells[cell + word];
        long next = held + vectors[newVector + word] - vectors[oldVector + word];
        cells[copy + word] = next;
        sums[sum + word] += Lanes.cutOff(next) - Lanes.cutOff(held);
      }
      copy += words;
    }
  }

  @Override
  public void poolRegions(
      long[] sums, int firstSum, long regions, RegionLayer layer, float[] totals) {
    Arrays.fill(channelPairs, 0);
    Arrays.fill(unitTotals, 0);
    for (long rest = regions; rest != 0; rest &= rest - 1) {
      int count = listChannels(sums, firstSum + Long.numberOfTrailingZeros(rest) * words);
      addUnits(layer, count);
    }
    for (int unit = 0; unit < units; unit++) {
      totals[unit] = (float) unitTotals[unit];
    }
    for (int pair = 0; pair < channelPairs.length; pair++) {
      totals[units + 2 * pair] = (float) (int) channelPairs[pair];
      totals[units + 2 * pair + 1] = (float) (int) (channelPairs[pair] >>> Integer.SIZE);
    }
  }

  /** Adds a region to the channels' totals, and lists those of its channels that are not zero. */
  private int listChannels(long[] sums, int sum) {
    int count = 0;
    int half = 2 * words;
    for (int block = 0; block < words; block += BLOCK_WORDS) {
      for (int offset = 0; offset < BLOCK_WORDS; offset++) {
        int word = block + offset;
        long even = Lanes.even(sums[sum + word]);
        long odd = Lanes.odd(sums[sum + word]);
        channelPairs[word] += even;
        channelPairs[words + word] += odd;
        count = list(2 * word, (int) even, count);
        count = list(2 * word + 1, (int) (even >>> Integer.SIZE), count);
        count = list(half + 2 * word, (int) odd, count);
        count = list(half + 2 * word + 1, (int) (odd >>> Integer.SIZE), count);
      }
    }
    return count;
  }

  /** Without a branch, which would often be mispredicted. */
  private int list(int channel, int value, int count) {
    nonZero[count & MOST_INPUTS - 1] = value << Byte.SIZE | channel;
    return count + (-value >>> (Integer.SIZE - 1));
  }

  private void addUnits(RegionLayer layer, int count) {
    long[] weights = layer.pairedWeights;
    long[] biases = layer.pairedBiases;
    int pairs = biases.length;
    // Four pairs at a time stay in registers.
    for (int pair = 0; pair < pairs; pair += 4) {
      long first = biases[pair];
      long second = biases[pair + 1];
      long third = biases[pair + 2];
      long fourth = biases[pair + 3];
      for (int i = 0; i < count; i++) {
        long value = (long) nonZero[i] >>> Byte.SIZE;
        int at = (nonZero[i] & 0xFF) * pairs + pair;
        first += value * weights[at];
        second += value * weights[at + 1];
        third += value * weights[at + 2];
        fourth += value * weights[at + 3];
      }
      addPair(pair, first);
      addPair(pair + 1, second);
      addPair(pair + 2, third);
      addPair(pair + 3, fourth);
    }
  }

  private void addPair(int pair, long both) {
    int low = (int) both;
    int high = (int) ((both + BORROW) >> Integer.SIZE);
    unitTotals[2 * pair] += (low & ~(low >> 31)) >> RegionLayer.SHIFT;
    unitTotals[2 * pair + 1] += (high & ~(high >> 31)) >> RegionLayer.SHIFT;
  }

  @Override
  public void dense(float[] inputs, float[] weights, float[] biases, float[] outputs) {
    int count = 0;
    for (int input = 0; input < inputs.length; input++) {
      nonZero[count & MOST_INPUTS - 1] = input;
      count += -(Float.floatToRawIntBits(inputs[input]) & Integer.MAX_VALUE) >>> 31;
    }
    System.arraycopy(biases, 0, outputs, 0, outputs.length);
    for (int output = 0; output < outputs.length; output += 8) {
      addToEight(inputs, count, weights, outputs, output);
    }
  }

  /** Eight sums at a time stay in registers, and do not wait for each other. */
  private void addToEight(float[] inputs, int count, float[] weights, float[] outputs, int first) {
    float sum0 = outputs[first];
    float sum1 = outputs[first + 1];
    float sum2 = outputs[first + 2];
    float sum3 = outputs[first + 3];
    float sum4 = outputs[first + 4];
    float sum5 = outputs[first + 5];
    float sum6 = outputs[first + 6];
    float sum7 = outputs[first + 7];
    for (int i = 0; i < count; i++) {
      float input = inputs[nonZero[i]];
      int at = nonZero[i] * outputs.length + first;
      sum7 += input * weights[at + 7];
      sum0 += input * weights[at];
      sum1 += input * weights[at + 1];
      sum2 += input * weights[at + 2];
      sum3 += input * weights[at + 3];
      sum4 += input * weights[at + 4];
      sum5 += input * weights[at + 5];
      sum6 += input * weights[at + 6];
    }
    outputs[first] = sum0;
    outputs[first + 1] = sum1;
    outputs[first + 2] = sum2;
    outputs[first + 3] = sum3;
    outputs[first + 4] = sum4;
    outputs[first + 5] = sum5;
    outputs[first + 6] = sum6;
    outputs[first + 7] = sum7;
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
      long products = BORROW;
      for (int block = 0; block < words; block += BLOCK_WORDS) {
        products += weighBlock(cells, places[i], block);
      }
      places[i] = (int) (products >> Integer.SIZE);
    }
  }

  private long weighBlock(long[] cells, int cell, int block) {
    long products = 0;
    for (int offset = 0; offset < BLOCK_WORDS; offset++) {
      int word = block + offset;
      long lanes = Lanes.cutOff(cells[cell + word]);
      products +=
          Lanes.even(lanes) * weightPairs[word] + Lanes.odd(lanes) * weightPairs[words + word];
    }
    return products;
  }
}
