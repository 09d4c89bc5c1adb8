package dev.gomoku.ai.engine.network.flat;

import dev.gomoku.ai.engine.network.Situation;
import dev.gomoku.core.Rules;

/** {@link FlatParameters} in whole numbers, packed for one rule's line tables. Never changed. */
final class FlatNetwork {
  final FlatLines lines;

  // By the side to move.
  final FlatValueHead[] values = new FlatValueHead[2];
  final FlatPolicyHead[][] policies = new FlatPolicyHead[2][Situation.PRESSURES];

  FlatNetwork(FlatParameters parameters, Rules rules) {
    lines = new FlatLines(parameters, rules);
    for (int side = 0; side < 2; side++) {
      FlatParameters.Heads heads = parameters.heads[side];
      values[side] = new FlatValueHead(heads, lines.steps);
      for (int pressure = 0; pressure < Situation.PRESSURES; pressure++) {
        policies[side][pressure] = new FlatPolicyHead(heads.policies[pressure], lines.steps);
      }
    }
  }
}
