package dev.gomoku.arena.fit;

/**
 * The inner loops of a fit that a search does not have. Every form gives the same results, bit for
 * bit. A <i>row</i> is a float for each channel, and is named by where it starts in its array.
 */
public interface FitKernels {

  /**
   * Sets a cell to the sum of its parts, cut off at zero.
   *
   * @param parts from {@code firstPart} on, the cell's rows of {@code vectors}: one for each line,
   *     and one for each leap
   */
  void sumParts(float[] vectors, int[] parts, int firstPart, float[] cells, int cell);

  /** Adds a gradient to each of a cell's parts, in the channels where the cell is above zero. */
  void spreadToParts(
      float[] gradient, float[] cells, int cell, int[] parts, int firstPart, float[] gradients);

  /** Sets a row to the first of two others plus a multiple of the second. It may be the first. */
  void combine(float[] target, int to, float[] base, int at, float factor, float[] added, int from);

  /** Multiplies each value by {@code leak} where its unit is not above zero. They may be one. */
  void damp(float[] values, float[] units, float leak);

  /** Adds a whole array, of a multiple of 16 numbers, to another. */
  void add(float[] target, float[] added);

  /** Adds each input times each error to the gradient of the weight between them. */
  void addProducts(float[] inputs, float[] errors, float[] gradients);
}
