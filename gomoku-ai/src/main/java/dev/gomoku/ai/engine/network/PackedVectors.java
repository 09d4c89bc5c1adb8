package dev.gomoku.ai.engine.network;

import static dev.gomoku.ai.engine.kernel.Widths.CHANNELS;
import static dev.gomoku.ai.engine.kernel.Widths.WORDS;

import dev.gomoku.ai.engine.kernel.Lanes;
import dev.gomoku.ai.engine.kernel.Widths;
import dev.gomoku.ai.engine.threat.Lines;
import dev.gomoku.core.Rules;

/** Everything that is added to a cell under one rule, in {@link Lanes}. Never changed once made. */
final class PackedVectors {
  /** Where the vector of zeros starts. */
  static final int NOTHING = 0;

  /** Where a vector starts that takes every channel below zero, as a cell with a stone has them. */
  static final int TAKEN = WORDS;

  private static final int FIRST_KNIGHT = 2 * WORDS;
  private static final int FIRST_LINE = 4 * WORDS;
  private static final int TAKEN_STEPS = -4096;

  final long[] vectors;
  private final LineKinds kinds;

  PackedVectors(Parameters parameters, Rules rules) {
    kinds = new LineKinds(rules);
    vectors = new long[FIRST_LINE + kinds.count() * WORDS];
    for (int channel = 0; channel < CHANNELS; channel++) {
      set(TAKEN, channel, TAKEN_STEPS);
      for (int side = 0; side < 2; side++) {
        set(knight(side), channel, Steps.ofKnight(parameters.knights[side * CHANNELS + channel]));
      }
    }
    float[] vector = new float[CHANNELS];
    for (int kind = 0; kind < kinds.count(); kind++) {
      kinds.sumParts(kind, parameters.lineParts, vector);
      pack(kind, vector);
    }
  }

  private void pack(int kind, float[] vector) {
    for (int channel = 0; channel < CHANNELS; channel++) {
      set(FIRST_LINE + kind * WORDS, channel, kinds.steps(kind, vector[channel]));
    }
  }

  private void set(int vector, int channel, float steps) {
    int lane = Widths.laneOf(channel);
    vectors[vector + lane / Lanes.PER_WORD] +=
        (long) steps << (Short.SIZE * (lane % Lanes.PER_WORD));
  }

  /** Where the vector starts that a side's stone adds a knight's move away. */
  static int knight(int side) {
    return FIRST_KNIGHT + side * WORDS;
  }

  /** Where the vector starts for a position of a word of {@link Lines}. */
  int line(Lines lines, long word, int place) {
    return FIRST_LINE + kinds.at(lines, word, place) * WORDS;
  }
}
