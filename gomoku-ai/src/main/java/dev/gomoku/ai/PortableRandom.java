package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Random;

/**
 * Draws what {@link Random} is specified to, also under TeaVM, which departs from it in two
 * methods.
 */
final class PortableRandom extends Random {
  private static final long serialVersionUID = 1;

  PortableRandom(long seed) {
    super(seed);
  }

  @Override
  public boolean nextBoolean() {
    return next(1) != 0;
  }

  @Override
  public int nextInt(int bound) {
    checkArgument(bound > 0, "bound must be positive");
    long bits = next(31);
    if (Integer.bitCount(bound) == 1) {
      return (int) ((bound * bits) >> 31);
    }
    // The last run of remainders is incomplete, and would favour the low ones.
    long fair = (1L << 31) / bound * bound;
    while (bits >= fair) {
      bits = next(31);
    }
    return (int) (bits % bound);
  }
}
