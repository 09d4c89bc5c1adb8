package dev.gomoku.ai.engine.network;

import dev.gomoku.ai.engine.kernel.RegionLayer;

/**
 * How the numbers that a search keeps whole are rounded and bounded. A fit sees them rounded too,
 * so the search loses nothing by it.
 */
public final class Steps {
  /** What 1.0 becomes in a channel. */
  public static final int PER_CHANNEL = 64;

  /** What 1.0 becomes in a weight of the regions' layer. */
  public static final int PER_REGION_WEIGHT = 256;

  // Four lines and eight knight's moves in each of a region's 25 cells must add up within 16 bits.
  public static final float LARGEST_LINE = 8;
  public static final float LARGEST_KNIGHT = 1;

  public static final float LARGEST_REGION_WEIGHT =
      (float) RegionLayer.LARGEST_WEIGHT / PER_REGION_WEIGHT;

  /** Adding this to a float that is not huge leaves no bits for its fraction. */
  private static final float ROUNDER = 3 << 22;

  private Steps() {}

  /** Returns the nearest whole number of steps that lies within the bounds. */
  public static float of(float number, float least, float most, int stepsPerOne) {
    float bounded = number < least ? least : number > most ? most : number;
    return nearest(bounded * stepsPerOne);
  }

  /** Rounds to a whole number, in a way that the compiler can vectorise. */
  public static float nearest(float number) {
    return number + ROUNDER - ROUNDER;
  }

  /** The steps of a number of {@link Parameters#knights}. */
  public static float ofKnight(float number) {
    return of(number, -LARGEST_KNIGHT, LARGEST_KNIGHT, PER_CHANNEL);
  }

  /** The steps of a weight of the regions' layer. */
  public static float ofRegionWeight(float number) {
    return of(number, -LARGEST_REGION_WEIGHT, LARGEST_REGION_WEIGHT, PER_REGION_WEIGHT);
  }
}
