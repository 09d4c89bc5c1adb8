package dev.gomoku.ai.engine.kernel.simd;

import static dev.gomoku.ai.engine.kernel.simd.Species.FLOATS;
import static dev.gomoku.ai.engine.kernel.simd.Species.INTS;
import static dev.gomoku.ai.engine.kernel.simd.Species.LONGS;

import dev.gomoku.ai.engine.kernel.Kernels;
import dev.gomoku.ai.engine.kernel.Lanes;
import dev.gomoku.ai.engine.kernel.RegionLayer;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;

/**
 * The kernels on vector instructions. The methods are small, and no vector passes between them: the
 * compiler puts on the heap any vector whose whole life it cannot see.
 */
final class VectorKernels implements Kernels {
  private static final int LOW_LANE = 0xFFFF;

  /** So many regions share each load of a weight. */
  private static final int TOGETHER = 3;

  private final int channels;
  private final int words;
  private final int units;

  /** The channels of the regions that count, widened to 32 bits. */
  private final int[] widened;

  VectorKernels(int channels, int units) {
    this.channels = channels;
    this.words = channels / Lanes.PER_WORD;
    this.units = units;
    this.widened = new int[(Long.SIZE + TOGETHER) * channels];
  }

  @Override
  public void changeCells(
      long[] vectors, int[] changes, int length, long[] cells, int firstCopy, long[] sums) {
    for (int word = 0; word < words; word += LONGS.length()) {
      changeWords(vectors, changes, length, cells, firstCopy, sums, word);
    }
  }

  private void changeWords(
      long[] vectors,
      int[] changes,
      int length,
      long[] cells,
      int firstCopy,
      long[] sums,
      int word) {
    int copy = firstCopy + word;
    for (int at = 0; at < length; at += CHANGE) {
      int sum = changes[at + SUM] + word;
      LongVector held = LongVector.fromArray(LONGS, cells, changes[at + CELL] + word);
      LongVector next =
          held.add(LongVector.fromArray(LONGS, vectors, changes[at + NEW_VECTOR] + word))
              .sub(LongVector.fromArray(LONGS, vectors, changes[at + OLD_VECTOR] + word));
      next.intoArray(cells, copy);
      LongVector nextSigns = next.and(Lanes.ZEROS);
      LongVector heldSigns = held.and(Lanes.ZEROS);
      next.and(nextSigns.sub(nextSigns.lanewise(VectorOperators.LSHR, 15)))
          .sub(held.and(heldSigns.sub(heldSigns.lanewise(VectorOperators.LSHR, 15))))
          .add(LongVector.fromArray(LONGS, sums, sum))
          .intoArray(sums, sum);
      copy += words;
    }
  }

  @Override
  public void poolRegions(
      long[] sums, int firstSum, long regions, RegionLayer layer, float[] totals) {
    for (int word = 0; word < words; word += LONGS.length()) {
      widen(sums, firstSum, regions, word, totals);
    }
    int end = Long.bitCount(regions) * channels;
    // Regions of zeros fill up the last group, and add nothing.
    Arrays.fill(widened, end, end + (TOGETHER - 1) * channels, 0);
    for (int unit = 0; unit < units; unit += INTS.length()) {
      poolUnits(layer, end, unit, totals);
    }
  }

  private void widen(long[] sums, int firstSum, long regions, int word, float[] totals) {
    IntVector evenTotals = IntVector.zero(INTS);
    IntVector oddTotals = IntVector.zero(INTS);
    int to = 2 * word;
    for (long rest = regions; rest != 0; rest &= rest - 1) {
      int sum = firstSum + Long.numberOfTrailingZeros(rest) * words + word;
      IntVector lanes = LongVector.fromArray(LONGS, sums, sum).reinterpretAsInts();
      IntVector even = lanes.and(LOW_LANE);
      IntVector odd = lanes.lanewise(VectorOperators.LSHR, Short.SIZE);
      even.intoArray(widened, to);
      odd.intoArray(widened, to + channels / 2);
      evenTotals = evenTotals.add(even);
      oddTotals = oddTotals.add(odd);
      to += channels;
    }
    int first = units + 2 * word;
    ((FloatVector) evenTotals.convertShape(VectorOperators.I2F, FLOATS, 0))
        .intoArray(totals, first);
    ((FloatVector) oddTotals.convertShape(VectorOperators.I2F, FLOATS, 0))
        .intoArray(totals, first + channels / 2);
  }

  private void poolUnits(RegionLayer layer, int end, int unit, float[] totals) {
    int[] weights = layer.weights;
    int[] inputs = widened;
    IntVector total = IntVector.zero(INTS);
    for (int region = 0; region < end; region += TOGETHER * channels) {
      IntVector first = IntVector.fromArray(INTS, layer.biases, unit);
      IntVector second = first;
      IntVector third = first;
      for (int channel = 0; channel < channels; channel++) {
        IntVector row = IntVector.fromArray(INTS, weights, channel * units + unit);
        first = row.mul(inputs[region + channel]).add(first);
        second = row.mul(inputs[region + channels + channel]).add(second);
        third = row.mul(inputs[region + 2 * channels + channel]).add(third);
      }
      total =
          total
              .add(first.max(0).lanewise(VectorOperators.ASHR, RegionLayer.SHIFT))
              .add(second.max(0).lanewise(VectorOperators.ASHR, RegionLayer.SHIFT))
              .add(third.max(0).lanewise(VectorOperators.ASHR, RegionLayer.SHIFT));
    }
    ((FloatVector) total.convertShape(VectorOperators.I2F, FLOATS, 0)).intoArray(totals, unit);
  }

  @Override
  public void dense(float[] inputs, float[][] weights, float[] biases, float[] outputs) {
    int output = 0;
    for (; output + 2 * FLOATS.length() <= outputs.length; output += 2 * FLOATS.length()) {
      denseTwoVectors(inputs, weights, biases, outputs, output);
    }
    if (output < outputs.length) {
      denseOneVector(inputs, weights, biases, outputs, output);
    }
  }

  /** Two sums do not wait for each other, so they take no longer than one. */
  private static void denseTwoVectors(
      float[] inputs, float[][] weights, float[] biases, float[] outputs, int first) {
    int second = first + FLOATS.length();
    FloatVector low = FloatVector.fromArray(FLOATS, biases, first);
    FloatVector high = FloatVector.fromArray(FLOATS, biases, second);
    for (int i = 0; i < inputs.length; i++) {
      FloatVector input = FloatVector.broadcast(FLOATS, inputs[i]);
      low = FloatVector.fromArray(FLOATS, weights[i], first).mul(input).add(low);
      high = FloatVector.fromArray(FLOATS, weights[i], second).mul(input).add(high);
    }
    low.intoArray(outputs, first);
    high.intoArray(outputs, second);
  }

  private static void denseOneVector(
      float[] inputs, float[][] weights, float[] biases, float[] outputs, int first) {
    FloatVector sums = FloatVector.fromArray(FLOATS, biases, first);
    for (int i = 0; i < inputs.length; i++) {
      sums = FloatVector.fromArray(FLOATS, weights[i], first).mul(inputs[i]).add(sums);
    }
    sums.intoArray(outputs, first);
  }

  @Override
  public void cutOff(float[] values) {
    for (int i = 0; i < values.length; i += FLOATS.length()) {
      FloatVector some = FloatVector.fromArray(FLOATS, values, i);
      some.add(some.abs()).mul(0.5f).intoArray(values, i);
    }
  }

  @Override
  public void weighCells(long[] cells, int[] weights, int[] places, int count) {
    for (int i = 0; i < count; i++) {
      places[i] = weighCell(cells, places[i], weights);
    }
  }

  private int weighCell(long[] cells, int first, int[] weights) {
    IntVector sums = IntVector.zero(INTS);
    for (int word = 0; word < words; word += LONGS.length()) {
      LongVector cell = LongVector.fromArray(LONGS, cells, first + word);
      LongVector signs = cell.and(Lanes.ZEROS);
      IntVector lanes =
          cell.and(signs.sub(signs.lanewise(VectorOperators.LSHR, 15))).reinterpretAsInts();
      IntVector even = lanes.and(LOW_LANE).mul(IntVector.fromArray(INTS, weights, 2 * word));
      IntVector odd =
          lanes
              .lanewise(VectorOperators.LSHR, Short.SIZE)
              .mul(IntVector.fromArray(INTS, weights, channels / 2 + 2 * word));
      sums = even.add(odd).add(sums);
    }
    return sums.reduceLanes(VectorOperators.ADD);
  }
}
