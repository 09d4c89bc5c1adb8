package dev.gomoku.ai.network;

import static dev.gomoku.ai.network.Lanes.WORDS;
import static dev.gomoku.ai.network.Parameters.CHANNELS;

import com.google.common.primitives.Ints;
import dev.gomoku.ai.threat.Lines;
import dev.gomoku.ai.threat.Patterns;
import dev.gomoku.core.Rules;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The line vectors in whole numbers, with Black's and White's added up for everything that a cell
 * can see along a line under one rule. Never changed once made.
 */
final class PackedLines {
  /** What the largest number of a line vector becomes. A lane has room for 32 such. */
  private static final int LARGEST_STEPS = 1024;

  /** What 1.0 becomes. */
  final float steps;

  /** {@link Lanes#WORDS} words a line. */
  final long[] vectors;

  // For Lines.lookUp, which then gives the start of a line's words.
  final int[] behind;
  final int[] ahead;

  PackedLines(Parameters parameters, Rules rules) {
    Patterns black = new Patterns(rules, 0);
    Patterns white = new Patterns(rules, 1);
    float[][] blackVectors = parameters.lineVectors(0, black);
    float[][] whiteVectors = parameters.lineVectors(1, white);
    steps = LARGEST_STEPS / Math.max(largest(blackVectors), largest(whiteVectors));
    behind = Lines.halfIndexes(rules, true);
    ahead = Lines.halfIndexes(rules, false);
    int[] aheads = renumber(ahead, WORDS);
    int[] behinds = renumber(behind, aheads.length * WORDS);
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

  /** Replaces each distinct entry with the next multiple of a stride, and returns the old ones. */
  private static int[] renumber(int[] entries, int stride) {
    Map<Integer, Integer> numbers = new LinkedHashMap<>();
    for (int i = 0; i < entries.length; i++) {
      entries[i] = numbers.computeIfAbsent(entries[i], unused -> numbers.size() * stride);
    }
    return Ints.toArray(numbers.keySet());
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
