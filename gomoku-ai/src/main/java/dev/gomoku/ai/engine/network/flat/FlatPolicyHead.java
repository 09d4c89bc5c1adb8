package dev.gomoku.ai.engine.network.flat;

import static dev.gomoku.ai.engine.network.flat.FlatLines.WORDS;

import dev.gomoku.ai.engine.kernel.Lanes;
import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.network.MoveRanks;

/** From one cell to its rank among the moves, in one situation. Never changed once made. */
final class FlatPolicyHead {
  /**
   * The sum of products counts in ranks shifted up by this, which leaves room for 1000 log-odds.
   */
  private static final int EXTRA_BITS = 16;

  // Two weights a word, in reverse: the top half of a product is then the sum of two products.
  private final long[] weights = new long[2 * WORDS];

  final MoveRanks terms;

  FlatPolicyHead(FlatParameters.Policy policy, float steps) {
    float scale = (Coefficients.RANKS_PER_LOG_ODDS << EXTRA_BITS) / steps;
    for (int channel = 0; channel < FlatParameters.CHANNELS; channel++) {
      long weight = Math.round(policy.channels[channel] * scale);
      int lane = channel % Lanes.PER_WORD;
      weights[channel / Lanes.PER_WORD * 2 + lane % 2] += weight << (lane < 2 ? Integer.SIZE : 0);
    }
    terms = new MoveRanks(policy.terms);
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
}
