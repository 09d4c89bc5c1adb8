package dev.gomoku.ai.network;

import dev.gomoku.core.Rules;

/** {@link Parameters} in whole numbers, packed for one rule's line tables. Never changed. */
public final class Network {
  public static final int POINTS_PER_LOG_ODDS = 200;

  final PackedLines lines;

  // By the side to move.
  final ValueHead[] values = new ValueHead[2];
  final PolicyHead[][] policies = new PolicyHead[2][Situation.PRESSURES];

  public Network(Parameters parameters, Rules rules) {
    lines = new PackedLines(parameters, rules);
    for (int side = 0; side < 2; side++) {
      Parameters.Heads heads = parameters.heads[side];
      values[side] = new ValueHead(heads, lines.steps);
      for (int pressure = 0; pressure < Situation.PRESSURES; pressure++) {
        policies[side][pressure] = new PolicyHead(heads.policies[pressure], lines.steps);
      }
    }
  }
}
