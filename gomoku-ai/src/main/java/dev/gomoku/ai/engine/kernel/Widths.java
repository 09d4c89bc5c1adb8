package dev.gomoku.ai.engine.kernel;

/** The blocks that the kernels work in. They are constants so that the inner loops unroll. */
public final class Widths {
  /** A cell has a multiple of this many channels, which fill the widest vector. */
  public static final int CHANNEL_BLOCK = 32;

  /** The longs that hold such a block, in {@link Lanes}. */
  public static final int BLOCK_WORDS = CHANNEL_BLOCK / Lanes.PER_WORD;

  /** Every layer has a multiple of this many outputs, which fill the widest vector too. */
  public static final int UNIT_BLOCK = 16;

  private Widths() {}

  /**
   * Returns the lane of a cell's words that holds a channel. The even lanes hold the first half of
   * the channels, so that widening them to 32 bits leaves the channels in order.
   */
  public static int laneOf(int channel, int channels) {
    return channel < channels / 2 ? 2 * channel : 2 * channel - channels + 1;
  }
}
