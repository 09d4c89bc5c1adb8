package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.Situation;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/**
 * Where a fit starts that makes a network larger. The new numbers are random, but nothing old
 * listens to them yet, so the larger network starts out playing as the smaller one does.
 */
final class GrownParameters {
  private GrownParameters() {}

  static Parameters of(Parameters old, NetworkShape shape, Random random) {
    NetworkShape oldShape = old.shape;
    Parameters grown = RandomParameters.draw(shape, random);
    int channels = oldShape.channels();
    copyRows(old.lineParts, channels, grown.lineParts, shape.channels(), row -> row);
    IntUnaryOperator leapRow =
        row -> 2 * shape.leaps().indexOf(oldShape.leaps().get(row / 2)) + row % 2;
    copyRows(old.leaps, channels, grown.leaps, shape.channels(), leapRow);
    for (int side = 0; side < 2; side++) {
      takeOver(old.heads[side], oldShape, grown.heads[side], shape);
    }
    return grown;
  }

  private static void takeOver(
      Parameters.Heads old, NetworkShape oldShape, Parameters.Heads grown, NetworkShape shape) {
    takeOver(old.region, grown.region, input -> input);
    takeOver(old.hidden, grown.hidden, input -> hiddenInput(input, oldShape, shape));
    takeOver(old.second, grown.second, input -> input);
    takeOver(old.value, grown.value, input -> input);
    int added = shape.hidden() - oldShape.hidden();
    takeOver(old.doubt, grown.doubt, input -> input < oldShape.hidden() ? input : input + added);
    Arrays.fill(grown.policyWeights, 0);
    copyRows(
        old.policyWeights, oldShape.channels(), grown.policyWeights, shape.channels(), row -> row);
    for (int pressure = 0; pressure < Situation.PRESSURES; pressure++) {
      Arrays.fill(grown.policyBiases[pressure], 0);
      copy(old.policyBiases[pressure], grown.policyBiases[pressure]);
      List<float[]> terms = old.terms[pressure].rows();
      for (int row = 0; row < terms.size(); row++) {
        copy(terms.get(row), grown.terms[pressure].rows().get(row));
      }
    }
  }

  /** New units and channels come after the old ones, and so push the later inputs along. */
  private static int hiddenInput(int input, NetworkShape oldShape, NetworkShape shape) {
    if (input < oldShape.regionUnits()) {
      return input;
    }
    return input < oldShape.pooled()
        ? input + shape.regionUnits() - oldShape.regionUnits()
        : input + shape.pooled() - oldShape.pooled();
  }

  private static void takeOver(
      Parameters.Layer old, Parameters.Layer grown, IntUnaryOperator newInput) {
    for (int row = 0; row < grown.weights.length; row += grown.biases.length) {
      Arrays.fill(grown.weights, row, row + old.biases.length, 0);
    }
    copyRows(old.weights, old.biases.length, grown.weights, grown.biases.length, newInput);
    copy(old.biases, grown.biases);
  }

  private static void copyRows(
      float[] from, int width, float[] to, int newWidth, IntUnaryOperator newRow) {
    for (int row = 0; row < from.length / width; row++) {
      System.arraycopy(from, row * width, to, newRow.applyAsInt(row) * newWidth, width);
    }
  }

  private static void copy(float[] from, float[] to) {
    System.arraycopy(from, 0, to, 0, from.length);
  }
}
