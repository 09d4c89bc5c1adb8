package dev.gomoku.ai.fit;

import static dev.gomoku.ai.engine.kernel.Widths.CHANNELS;
import static dev.gomoku.ai.engine.kernel.Widths.REGION_UNITS;

import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.Steps;

/** What a model derives from one side's heads: rounded weights, and weights turned around. */
final class HeadTables {
  final Parameters.Heads heads;

  /** Rounded as a search has them, and scaled for the plain sum of a region. */
  final float[] regionWeights = new float[CHANNELS * REGION_UNITS];

  // By output, then by input, to pass errors back.
  final float[] regionBack = new float[regionWeights.length];
  final float[] hiddenBack = new float[Parameters.HIDDEN * Parameters.POOLED];
  final float[] secondBack = new float[Parameters.SECOND_HIDDEN * Parameters.HIDDEN];
  final float[] policyBack = new float[CHANNELS * Parameters.HIDDEN];

  final float[] regionBiases = new float[REGION_UNITS];

  HeadTables(Parameters.Heads heads) {
    this.heads = heads;
  }

  /** Takes up a change of the parameters. */
  void refresh() {
    for (int i = 0; i < regionWeights.length; i++) {
      float rounded = Steps.ofRegionWeight(heads.region.weights[i]) / Steps.PER_REGION_WEIGHT;
      regionWeights[i] = rounded * Parameters.REGION_SUM_SCALE;
    }
    for (int unit = 0; unit < REGION_UNITS; unit++) {
      regionBiases[unit] = Math.min(0, heads.region.biases[unit]);
    }
    transpose(regionWeights, REGION_UNITS, regionBack);
    transpose(heads.hidden.weights, Parameters.HIDDEN, hiddenBack);
    transpose(heads.second.weights, Parameters.SECOND_HIDDEN, secondBack);
    transpose(heads.policyWeights, CHANNELS, policyBack);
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
    System.arraycopy(regionBiases, 0, heads.region.biases, 0, REGION_UNITS);
    FloatArrays.clamp(heads.region.weights, Steps.LARGEST_REGION_WEIGHT);
  }
}
