package dev.gomoku.ai.engine.network;

import com.google.common.primitives.Doubles;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The network of regions as its definition reads. */
public final class PlainNetwork implements PlainEvaluation {
  /** Without it, a small change to a parameter shows in the result. */
  public boolean rounds = true;

  private final NetworkShape shape;
  private final Parameters parameters;
  private final ThreatBoard board;
  private final LineKinds kinds;

  public PlainNetwork(Parameters parameters, ThreatBoard board) {
    this.shape = parameters.shape;
    this.parameters = parameters;
    this.board = board;
    this.kinds = new LineKinds(board.rules());
  }

  /** The usual shape half of the time, and otherwise any. */
  public static NetworkShape anyShape(Random random) {
    List<Leap> leaps =
        new ArrayList<>(List.of(new Leap(1, 2), new Leap(1, 3), new Leap(2, 3), new Leap(3, 4)));
    Collections.shuffle(leaps, random);
    return random.nextBoolean()
        ? NetworkShape.USUAL
        : new NetworkShape(
            32 * random.nextInt(1, 4),
            16 * random.nextInt(1, 4),
            16 * random.nextInt(1, 5),
            16 * random.nextInt(1, 4),
            leaps.subList(0, random.nextInt(4)));
  }

  @Override
  public double value() {
    Parameters.Heads heads = parameters.heads[board.toMove()];
    return dense(second(hidden()), heads.value.weights, heads.value.biases)[0];
  }

  /** Returns the natural logarithm of the doubt, before it is bounded. */
  public double doubt() {
    Parameters.Layer layer = parameters.heads[board.toMove()].doubt;
    double[] hidden = hidden();
    return dense(Doubles.concat(hidden, second(hidden)), layer.weights, layer.biases)[0];
  }

  private double[] second(double[] hidden) {
    Parameters.Layer layer = parameters.heads[board.toMove()].second;
    return cutOff(dense(hidden, layer.weights, layer.biases));
  }

  @Override
  public double policy(int cell) {
    Parameters.Heads heads = parameters.heads[board.toMove()];
    int pressure = Situation.pressure(board);
    double[] weights = dense(hidden(), heads.policyWeights, heads.policyBiases[pressure]);
    double[] channels = channels(cell);
    return PlainEvaluation.sumOf(heads.terms[pressure], board, cell)
        + IntStream.range(0, shape.channels()).mapToDouble(i -> weights[i] * channels[i]).sum();
  }

  private double[] hidden() {
    Parameters.Heads heads = parameters.heads[board.toMove()];
    double[] inputs = new double[shape.inputs()];
    for (double[] sum : regionSums()) {
      for (int unit = 0; unit < shape.regionUnits(); unit++) {
        double total = Math.min(0, heads.region.biases[unit]);
        for (int channel = 0; channel < shape.channels(); channel++) {
          double weight =
              round(
                  heads.region.weights[channel * shape.regionUnits() + unit],
                  Steps.largestRegionWeight(shape),
                  Steps.PER_REGION_WEIGHT);
          total += sum[channel] * Parameters.REGION_SUM_SCALE * weight;
        }
        inputs[unit] += Math.max(0, total) * Parameters.UNIT_TOTAL_SCALE;
      }
      for (int channel = 0; channel < shape.channels(); channel++) {
        inputs[shape.regionUnits() + channel] += sum[channel] * Parameters.CHANNEL_TOTAL_SCALE;
      }
    }
    for (int flag = 0; flag < Situation.FLAGS; flag++) {
      inputs[shape.pooled() + flag] = Situation.flags(board) >> flag & 1;
    }
    return cutOff(dense(inputs, heads.hidden.weights, heads.hidden.biases));
  }

  private double[][] regionSums() {
    Regions regions = Regions.of(board.grid().size());
    double[][] sums = new double[regions.count()][shape.channels()];
    for (int cell = 0; cell < board.grid().area(); cell++) {
      if (board.isEmpty(cell)) {
        double[] channels = channels(cell);
        for (int channel = 0; channel < shape.channels(); channel++) {
          sums[regions.regionOf(cell)][channel] += channels[channel];
        }
      }
    }
    return sums;
  }

  private double[] channels(int cell) {
    double[] channels = new double[shape.channels()];
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int place = board.grid().place(cell, direction);
      addLine(kinds.at(board.lines(), board.lines().word(place), place), channels);
    }
    Grid grid = board.grid();
    for (int other = 0; other < grid.area(); other++) {
      int across = Math.abs(grid.x(other) - grid.x(cell));
      int along = Math.abs(grid.y(other) - grid.y(cell));
      for (int leap = 0; leap < shape.leaps().size(); leap++) {
        Leap step = shape.leaps().get(leap);
        if (!board.isEmpty(other)
            && step.shorter() == Math.min(across, along)
            && step.longer() == Math.max(across, along)) {
          addLeap(parameters.leapRow(leap, board.stoneAt(other)), channels);
        }
      }
    }
    return cutOff(channels);
  }

  private void addLeap(int row, double[] channels) {
    for (int channel = 0; channel < channels.length; channel++) {
      channels[channel] +=
          round(parameters.leaps[row + channel], shape.largestLeap(), Steps.PER_CHANNEL);
    }
  }

  private void addLine(int kind, double[] channels) {
    for (int channel = 0; channel < shape.channels(); channel++) {
      float sum = 0;
      for (int number = 0; number < kinds.partCount(kind); number++) {
        sum += parameters.lineParts[kinds.part(kind, number) * shape.channels() + channel];
      }
      channels[channel] +=
          Math.min(kinds.largest(kind), round(sum, Steps.LARGEST_LINE, Steps.PER_CHANNEL));
    }
  }

  private double round(double number, double largest, int steps) {
    double bounded = Math.max(-largest, Math.min(largest, number));
    return rounds ? Math.rint(bounded * steps) / steps : bounded;
  }

  private static double[] dense(double[] inputs, float[] weights, float[] biases) {
    double[] outputs = new double[biases.length];
    for (int output = 0; output < outputs.length; output++) {
      outputs[output] = biases[output];
      for (int input = 0; input < inputs.length; input++) {
        outputs[output] += inputs[input] * weights[input * outputs.length + output];
      }
    }
    return outputs;
  }

  private static double[] cutOff(double[] values) {
    return Arrays.stream(values).map(value -> Math.max(0, value)).toArray();
  }
}
