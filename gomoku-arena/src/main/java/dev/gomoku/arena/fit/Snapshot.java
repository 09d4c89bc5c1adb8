package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.core.Rules;

/** The parameters as the models read them during one step. It changes only between steps. */
final class Snapshot {
  final LineVectors lines;

  /** By the side to move. */
  final HeadTables[] heads;

  final NetworkShape shape;
  final FitMachinery kernels;

  /** The slope of the dense layers' units below zero. A search has none. */
  float leak;

  private final Parameters parameters;

  Snapshot(Parameters parameters, Rules rules, FitMachinery kernels) {
    this.parameters = parameters;
    this.shape = parameters.shape;
    this.kernels = kernels;
    this.lines = new LineVectors(parameters, rules, kernels.forRows(shape));
    this.heads =
        new HeadTables[] {
          new HeadTables(parameters.heads[0], shape), new HeadTables(parameters.heads[1], shape)
        };
    refresh();
  }

  /** Takes up a change of the parameters. */
  void refresh() {
    lines.refresh();
    for (HeadTables head : heads) {
      head.refresh();
    }
  }

  /** Pulls the parameters back to the bounds that they were given here. */
  void removeExcess() {
    lines.removeExcess();
    FloatArrays.clamp(parameters.leaps, shape.largestLeap());
    for (HeadTables head : heads) {
      head.removeExcess();
    }
  }
}
