package dev.gomoku.arena.fit.simd;

import dev.gomoku.ai.engine.kernel.Widths;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.arena.fit.FitKernels;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The fit's kernels on vector instructions. */
public final class VectorFitKernels implements FitKernels {
  private static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() > Widths.UNIT_BLOCK
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;

  private final int channels;
  private final int partCount;

  public VectorFitKernels(int channels, int partCount) {
    this.channels = channels;
    this.partCount = partCount;
  }

  @Override
  public void sumParts(float[] vectors, int[] parts, int firstPart, float[] cells, int cell) {
    for (int channel = 0; channel < channels; channel += FLOATS.length()) {
      FloatVector sum =
          FloatVector.fromArray(FLOATS, vectors, parts[firstPart] + channel)
              .add(FloatVector.fromArray(FLOATS, vectors, parts[firstPart + 1] + channel))
              .add(FloatVector.fromArray(FLOATS, vectors, parts[firstPart + 2] + channel))
              .add(FloatVector.fromArray(FLOATS, vectors, parts[firstPart + 3] + channel));
      for (int part = Grid.DIRECTIONS; part < partCount; part++) {
        sum = sum.add(FloatVector.fromArray(FLOATS, vectors, parts[firstPart + part] + channel));
      }
      sum.add(sum.abs()).mul(0.5f).intoArray(cells, cell + channel);
    }
  }

  @Override
  public void spreadToParts(
      float[] gradient, float[] cells, int cell, int[] parts, int firstPart, float[] gradients) {
    for (int channel = 0; channel < channels; channel += FLOATS.length()) {
      IntVector isAboveZero =
          FloatVector.fromArray(FLOATS, cells, cell + channel)
              .reinterpretAsInts()
              .neg()
              .lanewise(VectorOperators.ASHR, 31);
      FloatVector share =
          FloatVector.fromArray(FLOATS, gradient, channel)
              .reinterpretAsInts()
              .and(isAboveZero)
              .reinterpretAsFloats();
      for (int part = 0; part < partCount; part++) {
        int at = parts[firstPart + part] + channel;
        FloatVector.fromArray(FLOATS, gradients, at).add(share).intoArray(gradients, at);
      }
    }
  }

  @Override
  public void combine(
      float[] target, int to, float[] base, int at, float factor, float[] added, int from) {
    for (int channel = 0; channel < channels; channel += FLOATS.length()) {
      FloatVector.fromArray(FLOATS, added, from + channel)
          .mul(factor)
          .add(FloatVector.fromArray(FLOATS, base, at + channel))
          .intoArray(target, to + channel);
    }
  }

  @Override
  public void damp(float[] values, float[] units, float leak) {
    int leakBits = Float.floatToRawIntBits(leak);
    for (int i = 0; i < values.length; i += FLOATS.length()) {
      // In bits, as Java 17 puts a mask on the heap.
      IntVector isAboveZero =
          FloatVector.fromArray(FLOATS, units, i)
              .reinterpretAsInts()
              .max(0)
              .neg()
              .lanewise(VectorOperators.ASHR, 31);
      isAboveZero
          .and(Float.floatToRawIntBits(1) ^ leakBits)
          .lanewise(VectorOperators.XOR, leakBits)
          .reinterpretAsFloats()
          .mul(FloatVector.fromArray(FLOATS, values, i))
          .intoArray(values, i);
    }
  }

  @Override
  public void add(float[] target, float[] added) {
    for (int i = 0; i < target.length; i += FLOATS.length()) {
      FloatVector.fromArray(FLOATS, target, i)
          .add(FloatVector.fromArray(FLOATS, added, i))
          .intoArray(target, i);
    }
  }

  @Override
  public void addProducts(float[] inputs, float[] errors, float[] gradients) {
    for (int output = 0; output < errors.length; output += FLOATS.length()) {
      FloatVector error = FloatVector.fromArray(FLOATS, errors, output);
      for (int input = 0, at = output; input < inputs.length; input++, at += errors.length) {
        error
            .mul(inputs[input])
            .add(FloatVector.fromArray(FLOATS, gradients, at))
            .intoArray(gradients, at);
      }
    }
  }
}
