package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.Steps;

/** What a model derives from one side's heads: rounded weights, and weights turned around. */
final class HeadTables {
  final Parameters.Heads heads;
  private final NetworkShape shape;

  // A row for each input. Those of the regions are rounded as a search has them, and scaled for the
  // plain sum of a region.
  final float[][] regionWeights;
  final float[][] hiddenWeights;
  final float[][] secondWeights;
  final float[][] policyWeights;

  // A row for each output, to pass errors back.
  final float[][] regionBack;
  final float[][] hiddenBack;
  final float[][] secondBack;
  final float[][] policyBack;

  final float[] regionBiases;

  HeadTables(Parameters.Heads heads, NetworkShape shape) {
    this.shape = shape;
    this.heads = heads;
    this.regionWeights = new float[shape.channels()][shape.regionUnits()];
    this.hiddenWeights = new float[shape.inputs()][shape.hidden()];
    this.secondWeights = new float[shape.hidden()][shape.secondHidden()];
    this.policyWeights = new float[shape.hidden()][shape.channels()];
    this.regionBack = new float[shape.regionUnits()][shape.channels()];
    this.hiddenBack = new float[shape.hidden()][shape.pooled()];
    this.secondBack = new float[shape.secondHidden()][shape.hidden()];
    this.policyBack = new float[shape.channels()][shape.hidden()];
    this.regionBiases = new float[shape.regionUnits()];
  }

  /** Takes up a change of the parameters. */
  void refresh() {
    Parameters.split(heads.region.weights, regionWeights);
    Parameters.split(heads.hidden.weights, hiddenWeights);
    Parameters.split(heads.second.weights, secondWeights);
    Parameters.split(heads.policyWeights, policyWeights);
    for (int unit = 0; unit < shape.regionUnits(); unit++) {
      regionBiases[unit] = Math.min(0, heads.region.biases[unit]);
      for (float[] row : regionWeights) {
        float rounded = Steps.ofRegionWeight(row[unit], shape) / Steps.PER_REGION_WEIGHT;
        row[unit] = rounded * Parameters.REGION_SUM_SCALE;
      }
    }
    transpose(regionWeights, regionBack);
    transpose(hiddenWeights, hiddenBack);
    transpose(secondWeights, secondBack);
    transpose(policyWeights, policyBack);
  }

  /** Takes as many inputs as the result has room for. */
  private static void transpose(float[][] weights, float[][] result) {
    for (int output = 0; output < result.length; output++) {
      for (int input = 0; input < result[output].length; input++) {
        result[output][input] = weights[input][output];
      }
    }
  }

  /** Pulls back what is out of bounds, where a gradient would not move it. */
  void removeExcess() {
    System.arraycopy(regionBiases, 0, heads.region.biases, 0, shape.regionUnits());
    FloatArrays.clamp(heads.region.weights, Steps.largestRegionWeight(shape));
  }
}
