package dev.gomoku.ai.engine.network.flat;

import static dev.gomoku.ai.engine.network.flat.FlatParameters.CHANNELS;
import static dev.gomoku.ai.engine.network.flat.FlatParameters.HIDDEN;

import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.network.Situation;

/**
 * From the sum of the channels to a score, for one side to move. Two hidden units share a long, so
 * one multiplication serves both. Never changed once made.
 */
final class FlatValueHead {
  private static final int PAIRS = HIDDEN / 2;

  /** A hidden unit's 1.0, which leaves room for 500 of them in 32 bits. */
  private static final float ONE = 1 << 22;

  private final long[] weights = new long[PAIRS * CHANNELS];
  // By the mover's half of the flags, with the bias; and by the waiter's half.
  private final long[] moverFlags = new long[PAIRS << Situation.KINDS];
  private final long[] waiterFlags = new long[PAIRS << Situation.KINDS];
  private final float[] output = new float[HIDDEN];
  private final float outputBias;

  FlatValueHead(FlatParameters.Heads heads, float steps) {
    for (int unit = 0; unit < HIDDEN; unit++) {
      for (int channel = 0; channel < CHANNELS; channel++) {
        float weight = heads.hidden[unit][channel] * FlatParameters.POOL_SCALE / steps;
        weights[unit / 2 * CHANNELS + channel] += inLane(unit, weight);
      }
      for (int held = 0; held < 1 << Situation.KINDS; held++) {
        moverFlags[held * PAIRS + unit / 2] +=
            inLane(unit, heads.hiddenBias[unit] + sumOfFlags(heads, held, unit));
        waiterFlags[held * PAIRS + unit / 2] +=
            inLane(unit, sumOfFlags(heads, held << Situation.KINDS, unit));
      }
      output[unit] = heads.output[unit] * Coefficients.POINTS_PER_LOG_ODDS / ONE;
    }
    outputBias = heads.output[HIDDEN] * Coefficients.POINTS_PER_LOG_ODDS;
  }

  private static float sumOfFlags(FlatParameters.Heads heads, int flags, int unit) {
    float sum = 0;
    for (int rest = flags; rest != 0; rest &= rest - 1) {
      sum += heads.flags[Integer.numberOfTrailingZeros(rest)][unit];
    }
    return sum;
  }

  private static long inLane(int unit, float number) {
    return (long) Math.round(number * ONE) << (Integer.SIZE * (unit % 2));
  }

  /** Returns the score in points, for the sums that start at {@code firstSum}. */
  int score(long[] channelSums, int firstSum, int flags) {
    int mover = (flags & (1 << Situation.KINDS) - 1) * PAIRS;
    int waiter = (flags >>> Situation.KINDS) * PAIRS;
    float score = outputBias;
    // Four sums at a time, so that each channel is loaded once for them all.
    for (int pair = 0; pair < PAIRS; pair += 4) {
      long first = moverFlags[mover + pair] + waiterFlags[waiter + pair];
      long second = moverFlags[mover + pair + 1] + waiterFlags[waiter + pair + 1];
      long third = moverFlags[mover + pair + 2] + waiterFlags[waiter + pair + 2];
      long fourth = moverFlags[mover + pair + 3] + waiterFlags[waiter + pair + 3];
      for (int channel = 0; channel < CHANNELS; channel++) {
        long sum = channelSums[firstSum + channel];
        int at = pair * CHANNELS + channel;
        first += sum * weights[at];
        second += sum * weights[at + CHANNELS];
        third += sum * weights[at + 2 * CHANNELS];
        fourth += sum * weights[at + 3 * CHANNELS];
      }
      score += outputOf(pair, first) + outputOf(pair + 1, second);
      score += outputOf(pair + 2, third) + outputOf(pair + 3, fourth);
    }
    return (int) score;
  }

  private float outputOf(int pair, long units) {
    return Math.max(0, (int) units) * output[2 * pair]
        + Math.max(0, (int) (units >> Integer.SIZE)) * output[2 * pair + 1];
  }
}
