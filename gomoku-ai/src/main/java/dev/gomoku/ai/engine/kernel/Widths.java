package dev.gomoku.ai.engine.kernel;

/** The sizes that the kernels are built for. They are constants so that the loops unroll. */
public final class Widths {
  /** The numbers that describe a cell. */
  public static final int CHANNELS = 32;

  /** The longs that hold them, in {@link Lanes}. */
  public static final int WORDS = CHANNELS / Lanes.PER_WORD;

  /** The numbers that describe a region. */
  public static final int REGION_UNITS = 16;

  /** Every dense layer has a multiple of this many outputs, which fill the widest vector. */
  public static final int BLOCK = 16;

  private Widths() {}

  /**
   * Returns the lane of a cell's words that holds a channel. The even lanes hold the first half of
   * the channels, so that widening them to 32 bits leaves the channels in order.
   */
  public static int laneOf(int channel) {
    return channel < CHANNELS / 2 ? 2 * channel : 2 * channel - CHANNELS + 1;
  }
}
