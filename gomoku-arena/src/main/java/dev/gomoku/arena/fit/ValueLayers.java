package dev.gomoku.arena.fit;

import static dev.gomoku.ai.engine.network.Parameters.CHANNEL_TOTAL_SCALE;
import static dev.gomoku.ai.engine.network.Parameters.UNIT_TOTAL_SCALE;

import dev.gomoku.ai.engine.kernel.Kernels;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.Situation;
import java.util.Arrays;

/** From the regions' sums to a position's value, and back to their gradients. */
final class ValueLayers {
  final float[] hidden;

  private final NetworkShape shape;
  private final Snapshot snapshot;
  private final CellLayer cells;
  private final Kernels layers;
  private final FitKernels kernels;

  private final float[][] units;
  private final float[] unitTotals;
  private final float[] inputs;
  private final float[] second;

  private final float[] secondErrors;
  private final float[] hiddenErrors;
  private final float[] inputErrors;
  private final float[] unitErrors;
  private final float[] zeros;

  ValueLayers(Snapshot snapshot, CellLayer cells) {
    this.shape = snapshot.shape;
    this.snapshot = snapshot;
    this.cells = cells;
    this.hidden = new float[shape.hidden()];
    this.unitTotals = new float[shape.regionUnits()];
    this.inputs = new float[shape.inputs()];
    this.second = new float[shape.secondHidden()];
    this.secondErrors = new float[shape.secondHidden()];
    this.hiddenErrors = new float[shape.hidden()];
    this.inputErrors = new float[shape.pooled()];
    this.unitErrors = new float[shape.regionUnits()];
    this.zeros = new float[shape.pooled()];

    this.layers = snapshot.kernels.forLayers(shape);
    this.kernels = snapshot.kernels.forRows(shape);
    this.units = new float[cells.sums.length][shape.regionUnits()];
  }

  /** Returns the log-odds that the side to move wins. */
  float forward(HeadTables tables, int flags) {
    Parameters.Heads heads = tables.heads;
    pool(tables);
    for (int flag = 0; flag < Situation.FLAGS; flag++) {
      inputs[shape.pooled() + flag] = (float) (flags >>> flag & 1);
    }
    layer(inputs, tables.hiddenWeights, heads.hidden.biases, hidden);
    layer(hidden, tables.secondWeights, heads.second.biases, second);
    float value = heads.value.biases[0];
    for (int unit = 0; unit < shape.secondHidden(); unit++) {
      value += second[unit] * heads.value.weights[unit];
    }
    return value;
  }

  /** Returns the logarithm of the doubt, in the position that {@link #forward} saw last. */
  float doubt(Parameters.Layer layer) {
    float doubt = layer.biases[0];
    for (int input = 0; input < layer.weights.length; input++) {
      doubt += doubtInput(input) * layer.weights[input];
    }
    return doubt;
  }

  /** The gradient goes no further back, so the doubt takes nothing from the value or the policy. */
  void backwardDoubt(float error, Parameters.Layer slopes) {
    slopes.biases[0] += error;
    for (int input = 0; input < slopes.weights.length; input++) {
      slopes.weights[input] += error * doubtInput(input);
    }
  }

  private float doubtInput(int input) {
    return input < hidden.length ? hidden[input] : second[input - hidden.length];
  }

  private void pool(HeadTables tables) {
    Arrays.fill(inputs, 0);
    Arrays.fill(unitTotals, 0);
    for (long rest = cells.touchedRegions; rest != 0; rest &= rest - 1) {
      int region = Long.numberOfTrailingZeros(rest);
      float[] sum = cells.sums[region];
      layer(sum, tables.regionWeights, tables.regionBiases, units[region]);
      kernels.add(unitTotals, units[region]);
      kernels.combine(
          inputs, shape.regionUnits(), inputs, shape.regionUnits(), CHANNEL_TOTAL_SCALE, sum, 0);
    }
    for (int unit = 0; unit < shape.regionUnits(); unit++) {
      inputs[unit] = unitTotals[unit] * UNIT_TOTAL_SCALE;
    }
  }

  private void layer(float[] from, float[][] weights, float[] biases, float[] to) {
    layers.dense(from, weights, biases, to);
    kernels.damp(to, to, snapshot.leak);
  }

  /**
   * Gathers the gradient for the position that {@link #forward} saw last.
   *
   * @param policyErrors the policy's share in the errors of the hidden layer
   */
  void backward(HeadTables tables, float error, float[] policyErrors, Parameters.Heads slopes) {
    slopes.value.biases[0] += error;
    for (int unit = 0; unit < shape.secondHidden(); unit++) {
      slopes.value.weights[unit] += error * second[unit];
      secondErrors[unit] = error * tables.heads.value.weights[unit];
    }
    gather(hidden, second, secondErrors, slopes.second);
    layers.dense(secondErrors, tables.secondBack, policyErrors, hiddenErrors);
    gather(inputs, hidden, hiddenErrors, slopes.hidden);
    layers.dense(hiddenErrors, tables.hiddenBack, zeros, inputErrors);
    for (int unit = 0; unit < shape.regionUnits(); unit++) {
      inputErrors[unit] *= UNIT_TOTAL_SCALE;
    }
    for (long rest = cells.touchedRegions; rest != 0; rest &= rest - 1) {
      backwardRegion(tables, Long.numberOfTrailingZeros(rest), slopes);
    }
  }

  private void backwardRegion(HeadTables tables, int region, Parameters.Heads slopes) {
    float[] gradient = cells.sumGradients[region];
    System.arraycopy(inputErrors, 0, unitErrors, 0, shape.regionUnits());
    gather(cells.sums[region], units[region], unitErrors, slopes.region);
    layers.dense(unitErrors, tables.regionBack, gradient, gradient);
    kernels.combine(
        gradient, 0, gradient, 0, CHANNEL_TOTAL_SCALE, inputErrors, shape.regionUnits());
  }

  /** Takes a layer's errors back through its cut-off, and adds to its gradient. */
  private void gather(float[] from, float[] to, float[] errors, Parameters.Layer slopes) {
    kernels.damp(errors, to, snapshot.leak);
    kernels.add(slopes.biases, errors);
    kernels.addProducts(from, errors, slopes.weights);
  }
}
