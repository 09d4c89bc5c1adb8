package dev.gomoku.ai.engine.network;

import dev.gomoku.core.Rules;

/** {@link Parameters} as a search under one rule reads them. Never changed once made. */
final class PackedNetwork {
  final NetworkShape shape;
  final PackedVectors vectors;

  /** By the side to move. */
  final PackedHeads[] heads;

  PackedNetwork(Parameters parameters, Rules rules) {
    shape = parameters.shape;
    vectors = new PackedVectors(parameters, rules);
    heads =
        new PackedHeads[] {
          new PackedHeads(parameters.heads[0], shape), new PackedHeads(parameters.heads[1], shape)
        };
  }
}
