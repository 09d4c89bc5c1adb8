package dev.gomoku.ai.engine.network;

/**
 * How the numbers that a search keeps whole are rounded and bounded. A fit sees them rounded too,
 * so the search loses nothing by it.
 */
public final class Steps {
  /** What 1.0 becomes in a channel. */
  public static final int PER_CHANNEL = 64;

  /** What 1.0 becomes in a weight of the regions' layer. */
  public static final int PER_REGION_WEIGHT = 256;

  /** See {@link NetworkShape#largestLeap}. */
  public static final float LARGEST_LINE = 8;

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

  /** The steps of a number of {@link Parameters#leaps}. */
  public static float ofLeap(float number, NetworkShape shape) {
    return of(number, -shape.largestLeap(), shape.largestLeap(), PER_CHANNEL);
  }

  /** The bound on a weight of the regions' layer. */
  public static float largestRegionWeight(NetworkShape shape) {
    return (float) shape.largestRegionWeight() / PER_REGION_WEIGHT;
  }

  /** The steps of a weight of the regions' layer. */
  public static float ofRegionWeight(float number, NetworkShape shape) {
    return of(number, -largestRegionWeight(shape), largestRegionWeight(shape), PER_REGION_WEIGHT);
  }
}
