package dev.gomoku.ai.engine.network;

import dev.gomoku.ai.engine.kernel.Lanes;
import dev.gomoku.ai.engine.kernel.Widths;
import dev.gomoku.ai.engine.threat.Lines;
import dev.gomoku.core.Rules;

/** Everything that is added to a cell under one rule, in {@link Lanes}. Never changed once made. */
final class PackedVectors {
  /** Where the vector of zeros starts. */
  static final int NOTHING = 0;

  private static final int TAKEN_STEPS = -4096;

  /** The vector of zeros, the one for a taken cell, those of the leaps, and those of the lines. */
  final long[] vectors;

  private final int channels;
  private final int words;
  private final int firstLine;
  private final LineKinds kinds;

  PackedVectors(Parameters parameters, Rules rules) {
    NetworkShape shape = parameters.shape;
    channels = shape.channels();
    words = shape.words();
    firstLine = leap(shape.leaps().size(), 0);
    kinds = new LineKinds(rules);
    vectors = new long[firstLine + kinds.count() * words];
    for (int channel = 0; channel < channels; channel++) {
      set(taken(), channel, TAKEN_STEPS);
    }
    for (int i = 0; i < parameters.leaps.length; i++) {
      set(
          leap(0, 0) + i / channels * words,
          i % channels,
          Steps.ofLeap(parameters.leaps[i], shape));
    }
    float[] vector = new float[channels];
    for (int kind = 0; kind < kinds.count(); kind++) {
      kinds.sumParts(kind, parameters.lineParts, vector);
      pack(kind, vector);
    }
  }

  private void pack(int kind, float[] vector) {
    for (int channel = 0; channel < channels; channel++) {
      set(firstLine + kind * words, channel, kinds.steps(kind, vector[channel]));
    }
  }

  private void set(int vector, int channel, float steps) {
    int lane = Widths.laneOf(channel, channels);
    vectors[vector + lane / Lanes.PER_WORD] +=
        (long) steps << (Short.SIZE * (lane % Lanes.PER_WORD));
  }

  /** Where a vector starts that takes every channel below zero, as a cell with a stone has them. */
  int taken() {
    return words;
  }

  /** Where the vector starts that a side's stone adds one of the leaps away. */
  int leap(int leap, int side) {
    return (2 + 2 * leap + side) * words;
  }

  /** Where the vector starts for a position of a word of {@link Lines}. */
  int line(Lines lines, long word, int place) {
    return firstLine + kinds.at(lines, word, place) * words;
  }
}
