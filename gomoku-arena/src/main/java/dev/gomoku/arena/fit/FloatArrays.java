package dev.gomoku.arena.fit;

import java.util.Arrays;

/** Arithmetic on whole arrays, in loops that the compiler vectorises. The first sets the length. */
final class FloatArrays {
  private FloatArrays() {}

  static void add(float[] target, float[] added) {
    for (int i = 0; i < target.length; i++) {
      target[i] += added[i];
    }
  }

  /** Adds the second array to the first, and sets the second to zero. */
  static void drain(float[] target, float[] source) {
    add(target, source);
    Arrays.fill(source, 0);
  }

  static void clamp(float[] values, float largest) {
    for (int i = 0; i < values.length; i++) {
      values[i] = Math.max(-largest, Math.min(largest, values[i]));
    }
  }
}
