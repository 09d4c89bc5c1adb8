package dev.gomoku.ai.engine.network.flat;

import static dev.gomoku.ai.engine.network.flat.FlatParameters.CHANNELS;

import dev.gomoku.ai.engine.kernel.Lanes;
import dev.gomoku.ai.engine.network.LineHalves;
import dev.gomoku.ai.engine.threat.Patterns;
import dev.gomoku.core.Rules;

/**
 * The line vectors in whole numbers, with Black's and White's added up for everything that a cell
 * can see along a line under one rule. Never changed once made.
 */
final class FlatLines {
  /** The words that hold a cell's channels. */
  static final int WORDS = CHANNELS / Lanes.PER_WORD;

  /** What the largest number of a line vector becomes. A lane has room for 32 such. */
  private static final int LARGEST_STEPS = 1024;

  /** What 1.0 becomes. */
  final float steps;

  /** {@link #WORDS} words a line. */
  final long[] vectors;

  // For Lines.lookUp, which then gives the start of a line's words.
  final int[] behind;
  final int[] ahead;

  FlatLines(FlatParameters parameters, Rules rules) {
    Patterns black = new Patterns(rules, 0);
    Patterns white = new Patterns(rules, 1);
    float[][] blackVectors = parameters.lineVectors(0, black);
    float[][] whiteVectors = parameters.lineVectors(1, white);
    steps = LARGEST_STEPS / Math.max(largest(blackVectors), largest(whiteVectors));
    LineHalves halves = new LineHalves(rules, WORDS);
    behind = halves.behind;
    ahead = halves.ahead;
    int[] aheads = halves.indexesAhead;
    int[] behinds = halves.indexesBehind;
    vectors = new long[behinds.length * aheads.length * WORDS];
    add(black, pack(blackVectors), 0, behinds, aheads);
    add(white, pack(whiteVectors), Short.SIZE, behinds, aheads);
  }

  /** At least 1, so that the heads' weights keep their precision. */
  private static float largest(float[][] vectors) {
    float largest = 1;
    for (float[] vector : vectors) {
      for (float number : vector) {
        largest = Math.max(largest, Math.abs(number));
      }
    }
    return largest;
  }

  private long[] pack(float[][] exact) {
    long[] packed = new long[exact.length * WORDS];
    for (int pattern = 0; pattern < exact.length; pattern++) {
      for (int channel = 0; channel < CHANNELS; channel++) {
        long whole = Math.round(exact[pattern][channel] * steps);
        packed[pattern * WORDS + channel / Lanes.PER_WORD] +=
            whole << (Short.SIZE * (channel % Lanes.PER_WORD));
      }
    }
    return packed;
  }

  /** Adds one side's vectors, whose half indexes are 16 bits from {@code shift} up. */
  private void add(Patterns patterns, long[] packed, int shift, int[] behinds, int[] aheads) {
    int next = 0;
    for (int halfBehind : behinds) {
      for (int halfAhead : aheads) {
        int pattern = patterns.at((halfBehind | halfAhead) >>> shift & 0xFFFF);
        for (int word = 0; word < WORDS; word++) {
          vectors[next++] += packed[pattern * WORDS + word];
        }
      }
    }
  }
}
