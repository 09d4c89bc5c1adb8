package dev.gomoku.ai.fit;

/** Arithmetic on short arrays. The first one sets the length. */
final class Vectors {
  private Vectors() {}

  static float dot(float[] first, float[] second) {
    float sum = 0;
    for (int i = 0; i < first.length; i++) {
      sum += first[i] * second[i];
    }
    return sum;
  }

  static void addScaled(float[] target, float factor, float[] source) {
    for (int i = 0; i < target.length; i++) {
      target[i] += factor * source[i];
    }
  }
}
