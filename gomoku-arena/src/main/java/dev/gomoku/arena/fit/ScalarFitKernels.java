package dev.gomoku.arena.fit;

/** The fit's kernels for any JVM. */
final class ScalarFitKernels implements FitKernels {
  private final int channels;
  private final int partCount;

  ScalarFitKernels(int channels, int partCount) {
    this.channels = channels;
    this.partCount = partCount;
  }

  @Override
  public void sumParts(float[] vectors, int[] parts, int firstPart, float[] cells, int cell) {
    for (int channel = 0; channel < channels; channel++) {
      float sum = vectors[parts[firstPart] + channel];
      for (int part = 1; part < partCount; part++) {
        sum += vectors[parts[firstPart + part] + channel];
      }
      cells[cell + channel] = (sum + Math.abs(sum)) * 0.5f;
    }
  }

  @Override
  public void spreadToParts(
      float[] gradient, float[] cells, int cell, int[] parts, int firstPart, float[] gradients) {
    for (int channel = 0; channel < channels; channel++) {
      int isAboveZero = -Float.floatToRawIntBits(cells[cell + channel]) >> 31;
      float share = Float.intBitsToFloat(Float.floatToRawIntBits(gradient[channel]) & isAboveZero);
      for (int part = 0; part < partCount; part++) {
        gradients[parts[firstPart + part] + channel] += share;
      }
    }
  }

  @Override
  public void combine(
      float[] target, int to, float[] base, int at, float factor, float[] added, int from) {
    for (int channel = 0; channel < channels; channel++) {
      target[to + channel] = base[at + channel] + factor * added[from + channel];
    }
  }

  @Override
  public void damp(float[] values, float[] units, float leak) {
    for (int i = 0; i < values.length; i++) {
      values[i] *= units[i] > 0 ? 1 : leak;
    }
  }

  @Override
  public void add(float[] target, float[] added) {
    for (int i = 0; i < target.length; i++) {
      target[i] += added[i];
    }
  }

  @Override
  public void addProducts(float[] inputs, float[] errors, float[] gradients) {
    for (int input = 0; input < inputs.length; input++) {
      for (int output = 0; output < errors.length; output++) {
        gradients[input * errors.length + output] += inputs[input] * errors[output];
      }
    }
  }
}
