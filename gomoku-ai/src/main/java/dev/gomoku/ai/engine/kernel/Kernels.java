package dev.gomoku.ai.engine.kernel;

/**
 * The inner loops of the network in a search, for one thread. Every form gives the same results,
 * bit for bit: whole numbers never overflow, and floats are added in the order stated.
 *
 * <p>A cell, a line vector and a region's sum are each a row of words of {@link Lanes}, and are
 * named by where they start in their array. A cell's lanes have {@link Lanes#ZEROS} added.
 */
public interface Kernels {
  // The fields of one change to a cell: the cell, the vectors to take and to add, and its sum.
  int CELL = 0;
  int OLD_VECTOR = 1;
  int NEW_VECTOR = 2;
  int SUM = 3;
  int CHANGE = 4;

  /**
   * Writes a changed copy of each of some cells, one after another from {@code firstCopy}, and
   * keeps the sums of the cells that are {@linkplain Lanes#cutOff cut off} up to date.
   *
   * @param length the ints of {@code changes} that count
   */
  void changeCells(
      long[] vectors, int[] changes, int length, long[] cells, int firstCopy, long[] sums);

  /**
   * Puts each region's sum through a layer. Writes the total of the layer's units, cut off at zero
   * and shifted down by {@link RegionLayer#SHIFT}, and after them the total of each channel.
   *
   * @param regions a bit for each region that counts, from the one at {@code firstSum}
   */
  void poolRegions(long[] sums, int firstSum, long regions, RegionLayer layer, float[] totals);

  /**
   * Sets each output to its bias plus each input times its weight, added in the inputs' order.
   *
   * @param weights a row for each input
   */
  void dense(float[] inputs, float[][] weights, float[] biases, float[] outputs);

  /** Sets what is below zero to zero. */
  void cutOff(float[] values);

  /**
   * Replaces each of the first {@code count} cells in {@code places} with the sum of its channels,
   * cut off at zero, times their weights.
   */
  void weighCells(long[] cells, int[] weights, int[] places, int count);
}
