package dev.gomoku.ai.engine.network;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.kernel.RegionLayer;
import java.util.Arrays;

/** One side's {@link Parameters.Heads}, in the units that a search has. Never changed once made. */
final class PackedHeads {
  /** A cell's channels times the policy's weights count in ranks shifted up by this. */
  static final int POLICY_SHIFT = 10;

  /** No weight of the policy is further from zero, so that a cell's sum fits in 31 bits. */
  static final int LARGEST_POLICY_WEIGHT = 1 << 13;

  /** What 1 in a region's unit stands for. */
  private static final float REGION_STEP =
      Parameters.REGION_SUM_SCALE / Steps.PER_CHANNEL / Steps.PER_REGION_WEIGHT;

  private static final float POLICY_SCALE =
      (float) (Coefficients.RANKS_PER_LOG_ODDS << POLICY_SHIFT) / Steps.PER_CHANNEL;

  final RegionLayer region;
  final float[][] hiddenWeights;
  final float[] hiddenBiases;
  final float[][] secondWeights;
  final float[] secondBiases;
  final float[] valueWeights;
  final float valueBias;
  final float[] doubtByHidden;
  final float[] doubtBySecond;
  final float doubtBias;
  final float[][] policyWeights;

  // By Situation.pressure.
  final float[][] policyBiases = new float[Situation.PRESSURES][];
  final MoveRanks[] terms = new MoveRanks[Situation.PRESSURES];

  PackedHeads(Parameters.Heads heads, NetworkShape shape) {
    region = pack(heads.region, shape);
    hiddenWeights =
        Parameters.split(heads.hidden.weights, new float[shape.inputs()][shape.hidden()]);
    float unitStep = REGION_STEP * (1 << RegionLayer.SHIFT) * Parameters.UNIT_TOTAL_SCALE;
    float channelStep = Parameters.CHANNEL_TOTAL_SCALE / Steps.PER_CHANNEL;
    for (int input = 0; input < shape.pooled(); input++) {
      float step = input < shape.regionUnits() ? unitStep : channelStep;
      hiddenWeights[input] = times(step, hiddenWeights[input]);
    }
    hiddenBiases = heads.hidden.biases.clone();
    secondWeights =
        Parameters.split(heads.second.weights, new float[shape.hidden()][shape.secondHidden()]);
    secondBiases = heads.second.biases.clone();
    valueWeights = times(Coefficients.POINTS_PER_LOG_ODDS, heads.value.weights);
    valueBias = Coefficients.POINTS_PER_LOG_ODDS * heads.value.biases[0];
    float[] doubtWeights = times(Evaluation.STEPS_PER_LOG_DOUBT, heads.doubt.weights);
    doubtByHidden = Arrays.copyOf(doubtWeights, shape.hidden());
    doubtBySecond = Arrays.copyOfRange(doubtWeights, shape.hidden(), doubtWeights.length);
    doubtBias = Evaluation.STEPS_PER_LOG_DOUBT * heads.doubt.biases[0];
    policyWeights =
        Parameters.split(
            times(POLICY_SCALE, heads.policyWeights), new float[shape.hidden()][shape.channels()]);
    for (int pressure = 0; pressure < Situation.PRESSURES; pressure++) {
      policyBiases[pressure] = times(POLICY_SCALE, heads.policyBiases[pressure]);
      terms[pressure] = new MoveRanks(heads.terms[pressure]);
    }
  }

  private static RegionLayer pack(Parameters.Layer layer, NetworkShape shape) {
    int[] weights = new int[layer.weights.length];
    int[] biases = new int[layer.biases.length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (int) Steps.ofRegionWeight(layer.weights[i], shape);
    }
    for (int i = 0; i < biases.length; i++) {
      // At most zero, so that a region far from all stones adds nothing.
      biases[i] = Math.round(Math.min(0, layer.biases[i]) / REGION_STEP);
    }
    return new RegionLayer(weights, biases);
  }

  private static float[] times(float factor, float[] numbers) {
    float[] products = new float[numbers.length];
    for (int i = 0; i < products.length; i++) {
      products[i] = factor * numbers[i];
    }
    return products;
  }
}
