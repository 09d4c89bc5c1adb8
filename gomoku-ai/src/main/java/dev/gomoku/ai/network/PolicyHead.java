package dev.gomoku.ai.network;

import static dev.gomoku.ai.network.Lanes.WORDS;

/** From one cell to its rank among the moves, in one situation. Never changed once made. */
final class PolicyHead {
  /** The ranks between two moves of which one is e times as likely to be best. */
  static final int RANKS_PER_LOG_ODDS = 32;

  /**
   * The sum of products counts in ranks shifted up by this, which leaves room for 1000 log-odds.
   */
  private static final int EXTRA_BITS = 16;

  // Two weights a word, in reverse: the top half of a product is then the sum of two products.
  private final long[] weights = new long[2 * WORDS];
  private final short[] attack;
  private final short[] defence;
  private final short[] nearLast;
  private final short[] nearOwn;

  PolicyHead(Parameters.Policy policy, float steps) {
    float scale = (RANKS_PER_LOG_ODDS << EXTRA_BITS) / steps;
    for (int channel = 0; channel < Parameters.CHANNELS; channel++) {
      long weight = Math.round(policy.channels[channel] * scale);
      int lane = channel % Lanes.PER_WORD;
      weights[channel / Lanes.PER_WORD * 2 + lane % 2] += weight << (lane < 2 ? Integer.SIZE : 0);
    }
    attack = inRanks(policy.attack);
    defence = inRanks(policy.defence);
    nearLast = inRanks(policy.nearLast);
    nearOwn = inRanks(policy.nearOwn);
  }

  private static short[] inRanks(float[] logOdds) {
    short[] ranks = new short[logOdds.length];
    for (int i = 0; i < ranks.length; i++) {
      ranks[i] = (short) Math.round(logOdds[i] * RANKS_PER_LOG_ODDS);
    }
    return ranks;
  }

  int ofChannels(long[] cells, int cell) {
    long products = 0;
    for (int word = 0; word < WORDS; word++) {
      long channels = Lanes.cutOff(cells[cell * WORDS + word]);
      products +=
          Lanes.even(channels) * weights[2 * word] + Lanes.odd(channels) * weights[2 * word + 1];
    }
    return (int) (products >> (Integer.SIZE + EXTRA_BITS));
  }

  int ofShapes(int moverCode, int waiterCode) {
    return attack[Crossings.of(moverCode)] + defence[Crossings.of(waiterCode)];
  }

  int ofOffsets(int fromLast, int fromOwn) {
    return nearLast[fromLast] + nearOwn[fromOwn];
  }
}
