package dev.gomoku.ai.engine.kernel;

/**
 * Arithmetic on four numbers of 16 bits at once, side by side in a long. A negative one borrows
 * from the next, which is paid back once {@link #ZEROS} has been added.
 */
public final class Lanes {
  public static final int PER_WORD = 4;

  public static final long ZEROS = 0x8000800080008000L;

  private static final long EVEN_LANES = 0x0000FFFF0000FFFFL;

  private Lanes() {}

  /**
   * Returns an index as it is. The compiler then knows that adding to it cannot overflow, and
   * reaches a whole block from one register.
   */
  public static int start(int index) {
    return index & Integer.MAX_VALUE >> 1;
  }

  /** Takes {@link #ZEROS} off each lane, and gives 0 for those that it would take below zero. */
  public static long cutOff(long lanes) {
    long signs = lanes & ZEROS;
    return lanes & signs - (signs >>> 15);
  }

  /** Lanes 0 and 2, widened to 32 bits. */
  public static long even(long lanes) {
    return lanes & EVEN_LANES;
  }

  /** Lanes 1 and 3, widened to 32 bits. */
  public static long odd(long lanes) {
    return lanes >>> Short.SIZE & EVEN_LANES;
  }

  /** Adds signed lanes to the four numbers from {@code first} on. */
  public static void addTo(long[] numbers, int first, long lanes) {
    long apart = (lanes + ZEROS) ^ ZEROS;
    numbers[first + 3] += apart >> 48;
    numbers[first + 2] += (short) (apart >> 32);
    numbers[first + 1] += (short) (apart >> 16);
    numbers[first] += (short) apart;
  }
}
