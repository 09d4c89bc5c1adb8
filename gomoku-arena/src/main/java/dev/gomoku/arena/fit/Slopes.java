package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.network.Parameters;
import java.util.Arrays;
import java.util.List;

/** The gradient that some games give, in the form in which it is gathered. */
final class Slopes {
  /** Of {@link LineVectors#vectors}. */
  final float[] vectors;

  /** By the side to move. The regions' weights are taken as {@link HeadTables} scales them. */
  final Parameters.Heads[] heads;

  Slopes(Snapshot snapshot) {
    vectors = new float[snapshot.lines.vectors.length];
    heads =
        new Parameters.Heads[] {
          new Parameters.Heads(snapshot.shape), new Parameters.Heads(snapshot.shape)
        };
  }

  /** Adds this to another gradient, and sets it back to zero. */
  void drainInto(Slopes total) {
    FloatArrays.drain(total.vectors, vectors);
    drainHeads(total.heads);
  }

  /** Adds this to a gradient of the parameters, and sets it back to zero. */
  void drainInto(Parameters gradient, Snapshot snapshot) {
    snapshot.lines.passOn(vectors, gradient);
    Arrays.fill(vectors, 0);
    for (Parameters.Heads head : heads) {
      for (int i = 0; i < head.region.weights.length; i++) {
        head.region.weights[i] *= Parameters.REGION_SUM_SCALE;
      }
    }
    drainHeads(gradient.heads);
  }

  private void drainHeads(Parameters.Heads[] totals) {
    for (int side = 0; side < 2; side++) {
      List<float[]> from = heads[side].rows();
      List<float[]> to = totals[side].rows();
      for (int row = 0; row < from.size(); row++) {
        FloatArrays.drain(to.get(row), from.get(row));
      }
    }
  }
}
