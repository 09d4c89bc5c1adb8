package dev.gomoku.ai.engine.kernel;

import static dev.gomoku.ai.engine.Mixing.MIXER;
import static dev.gomoku.ai.engine.kernel.Widths.BLOCK_WORDS;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * {@link Kernels#poolRegions} for any JVM. A move leaves about half of the regions as they were, so
 * the units of the latest sums are remembered. Two numbers of 32 bits share each long.
 */
final class ScalarRegions {
  private static final int SLOT_BITS = 9;
  private static final int MOST_CHANNELS = 256;
  private static final int BLOCK_PAIRS = Widths.UNIT_BLOCK / 2;

  /** Added to two numbers in a long, it pays back what the lower may have borrowed. */
  static final long BORROW = 1L << (Integer.SIZE - 1);

  private final int words;
  private final int pairs;

  /** The totals of the units, and then of the channels. */
  private final long[] totalPairs;

  /** Each channel that is not zero, below its value. */
  private final int[] nonZero = new int[MOST_CHANNELS];

  // By slot: a layer, and a row with a region's sum and then the units that the layer gives it.
  private final @Nullable RegionLayer[] layers = new RegionLayer[1 << SLOT_BITS];
  private final long[] rows;

  ScalarRegions(int channels, int units) {
    this.words = channels / Lanes.PER_WORD;
    this.pairs = units / 2;
    this.totalPairs = new long[pairs + 2 * words];
    this.rows = new long[layers.length * (words + pairs)];
  }

  void pool(long[] sums, int firstSum, long regions, RegionLayer layer, float[] totals) {
    Arrays.fill(totalPairs, 0);
    for (long rest = regions; rest != 0; rest &= rest - 1) {
      int sum = firstSum + Long.numberOfTrailingZeros(rest) * words;
      long mixed = layer.pairedBiases[0] + layer.pairedWeights[0];
      for (int block = 0; block < words; block += BLOCK_WORDS) {
        mixed += addChannels(sums, sum + block, pairs + block);
      }
      int units = unitsOf(sums, sum, layer, (int) ((mixed * MIXER) >>> (Long.SIZE - SLOT_BITS)));
      for (int block = 0; block < pairs; block += BLOCK_PAIRS) {
        for (int pair = 0; pair < BLOCK_PAIRS; pair++) {
          totalPairs[block + pair] += rows[units + block + pair];
        }
      }
    }
    for (int pair = 0; pair < totalPairs.length; pair++) {
      totals[2 * pair] = (float) (int) totalPairs[pair];
      totals[2 * pair + 1] = (float) (int) (totalPairs[pair] >>> Integer.SIZE);
    }
  }

  /** Adds a block of a region's channels to their totals, and returns a hash of it. */
  private long addChannels(long[] sums, int from, int to) {
    long mixed = 0;
    for (int word = 0; word < BLOCK_WORDS; word++) {
      long lanes = sums[from + word];
      totalPairs[to + word] += Lanes.even(lanes);
      totalPairs[to + words + word] += Lanes.odd(lanes);
      mixed += lanes;
    }
    return mixed;
  }

  /** Returns where in the rows a region's units start, working them out if they are not there. */
  private int unitsOf(long[] sums, int sum, RegionLayer layer, int slot) {
    int row = slot * (words + pairs);
    long differences = 0;
    for (int block = 0; block < words; block += BLOCK_WORDS) {
      for (int word = 0; word < BLOCK_WORDS; word++) {
        differences |= sums[sum + block + word] ^ rows[row + block + word];
      }
    }
    if (differences != 0 || !layer.equals(layers[slot])) {
      layers[slot] = layer;
      System.arraycopy(sums, sum, rows, row, words);
      writeUnits(layer, listChannels(sums, sum), row + words);
    }
    return row + words;
  }

  private int listChannels(long[] sums, int sum) {
    int count = 0;
    int half = 2 * words;
    for (int block = 0; block < words; block += BLOCK_WORDS) {
      for (int offset = 0; offset < BLOCK_WORDS; offset++) {
        int word = block + offset;
        long lanes = sums[sum + word];
        count = list(2 * word, (char) lanes, count);
        count = list(half + 2 * word, (char) (lanes >>> 16), count);
        count = list(2 * word + 1, (char) (lanes >>> 32), count);
        count = list(half + 2 * word + 1, (char) (lanes >>> 48), count);
      }
    }
    return count;
  }

  /** Without a branch, which would often be mispredicted. */
  private int list(int channel, int value, int count) {
    nonZero[count & nonZero.length - 1] = value << Byte.SIZE | channel;
    return count + (-value >>> (Integer.SIZE - 1));
  }

  private void writeUnits(RegionLayer layer, int count, int to) {
    long[] weights = layer.pairedWeights;
    long[] biases = layer.pairedBiases;
    // Four pairs at a time stay in registers.
    for (int pair = 0; pair < pairs; pair += 4) {
      long first = biases[pair];
      long second = biases[pair + 1];
      long third = biases[pair + 2];
      long fourth = biases[pair + 3];
      for (int i = 0; i < count; i++) {
        long value = (long) nonZero[i] >>> Byte.SIZE;
        int at = Lanes.start((nonZero[i] & 0xFF) * pairs + pair);
        fourth += value * weights[at + 3];
        first += value * weights[at];
        second += value * weights[at + 1];
        third += value * weights[at + 2];
      }
      rows[to + pair] = cutOff(first);
      rows[to + pair + 1] = cutOff(second);
      rows[to + pair + 2] = cutOff(third);
      rows[to + pair + 3] = cutOff(fourth);
    }
  }

  private static long cutOff(long both) {
    int low = (int) both;
    int high = (int) ((both + BORROW) >> Integer.SIZE);
    return (long) ((high & ~(high >> 31)) >> RegionLayer.SHIFT) << Integer.SIZE
        | (low & ~(low >> 31)) >> RegionLayer.SHIFT;
  }
}
