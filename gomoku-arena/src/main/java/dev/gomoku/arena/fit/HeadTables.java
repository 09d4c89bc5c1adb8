package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.Steps;

/** What a model derives from one side's heads: rounded weights, and weights turned around. */
final class HeadTables {
  final Parameters.Heads heads;
  private final NetworkShape shape;

  /** Rounded as a search has them, and scaled for the plain sum of a region. */
  final float[] regionWeights;

  // By output, then by input, to pass errors back.
  final float[] regionBack;
  final float[] hiddenBack;
  final float[] secondBack;
  final float[] policyBack;

  final float[] regionBiases;

  HeadTables(Parameters.Heads heads, NetworkShape shape) {
    this.shape = shape;
    this.heads = heads;
    this.regionWeights = new float[shape.channels() * shape.regionUnits()];
    this.regionBack = new float[regionWeights.length];
    this.hiddenBack = new float[shape.hidden() * shape.pooled()];
    this.secondBack = new float[shape.secondHidden() * shape.hidden()];
    this.policyBack = new float[shape.channels() * shape.hidden()];
    this.regionBiases = new float[shape.regionUnits()];
  }

  /** Takes up a change of the parameters. */
  void refresh() {
    for (int i = 0; i < regionWeights.length; i++) {
      float rounded =
          Steps.ofRegionWeight(heads.region.weights[i], shape) / Steps.PER_REGION_WEIGHT;
      regionWeights[i] = rounded * Parameters.REGION_SUM_SCALE;
    }
    for (int unit = 0; unit < shape.regionUnits(); unit++) {
      regionBiases[unit] = Math.min(0, heads.region.biases[unit]);
    }
    transpose(regionWeights, shape.regionUnits(), regionBack);
    transpose(heads.hidden.weights, shape.hidden(), hiddenBack);
    transpose(heads.second.weights, shape.secondHidden(), secondBack);
    transpose(heads.policyWeights, shape.channels(), policyBack);
  }

  /** Takes as many inputs as the result has room for. */
  private static void transpose(float[] weights, int outputs, float[] result) {
    int inputs = result.length / outputs;
    for (int input = 0; input < inputs; input++) {
      for (int output = 0; output < outputs; output++) {
        result[output * inputs + input] = weights[input * outputs + output];
      }
    }
  }

  /** Pulls back what is out of bounds, where a gradient would not move it. */
  void removeExcess() {
    System.arraycopy(regionBiases, 0, heads.region.biases, 0, shape.regionUnits());
    FloatArrays.clamp(heads.region.weights, Steps.largestRegionWeight(shape));
  }
}
