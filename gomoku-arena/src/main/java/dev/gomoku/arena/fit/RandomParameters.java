package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.network.LineKinds;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.threat.Shape;
import java.util.Random;

/** Where a fit starts that has nothing to start from. */
final class RandomParameters {
  private RandomParameters() {}

  static Parameters draw(NetworkShape shape, Random random) {
    Parameters parameters = new Parameters(shape);
    for (int side = 0; side < 2; side++) {
      int shapes = LineKinds.shapePart(side, 0) * shape.channels();
      fill(parameters.lineParts, shapes, shapes + Shape.COUNT * shape.channels(), 0.15, random);
      Parameters.Heads heads = parameters.heads[side];
      fill(heads.region, 1, random);
      fill(heads.hidden, 0.7, random);
      fill(heads.second, 1, random);
      fill(heads.value, 0.8, random);
      fill(heads.policyWeights, 0, heads.policyWeights.length, 0.02, random);
      for (float[] biases : heads.policyBiases) {
        fill(biases, 0, biases.length, 0.1, random);
      }
    }
    return parameters;
  }

  /** The layer's outputs then spread about {@code gain} times as widely as its inputs. */
  private static void fill(Parameters.Layer layer, double gain, Random random) {
    double inputs = (double) layer.weights.length / layer.biases.length;
    fill(layer.weights, 0, layer.weights.length, gain / Math.sqrt(inputs), random);
  }

  private static void fill(float[] numbers, int from, int to, double spread, Random random) {
    for (int i = from; i < to; i++) {
      numbers[i] = (float) (spread * random.nextGaussian());
    }
  }
}
