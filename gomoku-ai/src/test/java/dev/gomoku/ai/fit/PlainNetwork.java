package dev.gomoku.ai.fit;

import static dev.gomoku.ai.engine.kernel.Widths.CHANNELS;
import static dev.gomoku.ai.engine.kernel.Widths.REGION_UNITS;

import dev.gomoku.ai.engine.network.LineKinds;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.PlainEvaluation;
import dev.gomoku.ai.engine.network.Regions;
import dev.gomoku.ai.engine.network.Situation;
import dev.gomoku.ai.engine.network.Steps;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The network of regions as its definition reads. */
final class PlainNetwork implements PlainEvaluation {
  /** Without it, a small change to a parameter shows in the result. */
  boolean rounds = true;

  private final Parameters parameters;
  private final ThreatBoard board;
  private final LineKinds kinds;

  PlainNetwork(Parameters parameters, ThreatBoard board) {
    this.parameters = parameters;
    this.board = board;
    this.kinds = new LineKinds(board.rules());
  }

  @Override
  public double value() {
    Parameters.Heads heads = parameters.heads[board.toMove()];
    double[] second = cutOff(dense(hidden(), heads.second.weights, heads.second.biases));
    return dense(second, heads.value.weights, heads.value.biases)[0];
  }

  @Override
  public double policy(int cell) {
    Parameters.Heads heads = parameters.heads[board.toMove()];
    int pressure = Situation.pressure(board);
    double[] weights = dense(hidden(), heads.policyWeights, heads.policyBiases[pressure]);
    double[] channels = channels(cell);
    return PlainEvaluation.sumOf(heads.terms[pressure], board, cell)
        + IntStream.range(0, CHANNELS).mapToDouble(i -> weights[i] * channels[i]).sum();
  }

  private double[] hidden() {
    Parameters.Heads heads = parameters.heads[board.toMove()];
    double[] inputs = new double[Parameters.INPUTS];
    for (double[] sum : regionSums()) {
      for (int unit = 0; unit < REGION_UNITS; unit++) {
        double total = Math.min(0, heads.region.biases[unit]);
        for (int channel = 0; channel < CHANNELS; channel++) {
          double weight =
              round(
                  heads.region.weights[channel * REGION_UNITS + unit],
                  Steps.LARGEST_REGION_WEIGHT,
                  Steps.PER_REGION_WEIGHT);
          total += sum[channel] * Parameters.REGION_SUM_SCALE * weight;
        }
        inputs[unit] += Math.max(0, total) * Parameters.UNIT_TOTAL_SCALE;
      }
      for (int channel = 0; channel < CHANNELS; channel++) {
        inputs[REGION_UNITS + channel] += sum[channel] * Parameters.CHANNEL_TOTAL_SCALE;
      }
    }
    for (int flag = 0; flag < Situation.FLAGS; flag++) {
      inputs[Parameters.POOLED + flag] = Situation.flags(board) >> flag & 1;
    }
    return cutOff(dense(inputs, heads.hidden.weights, heads.hidden.biases));
  }

  private double[][] regionSums() {
    Regions regions = Regions.of(board.grid().size());
    double[][] sums = new double[regions.count()][CHANNELS];
    for (int cell = 0; cell < board.grid().area(); cell++) {
      if (board.isEmpty(cell)) {
        double[] channels = channels(cell);
        for (int channel = 0; channel < CHANNELS; channel++) {
          sums[regions.regionOf(cell)][channel] += channels[channel];
        }
      }
    }
    return sums;
  }

  private double[] channels(int cell) {
    double[] channels = new double[CHANNELS];
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int place = board.grid().place(cell, direction);
      addLine(kinds.at(board.lines(), board.lines().word(place), place), channels);
    }
    Grid grid = board.grid();
    for (int dy = -2; dy <= 2; dy++) {
      for (int dx = -2; dx <= 2; dx++) {
        int other = cell + dy * grid.size().width() + dx;
        if (Math.abs(dx * dy) == 2
            && grid.size().contains(grid.x(cell) + dx, grid.y(cell) + dy)
            && !board.isEmpty(other)) {
          for (int channel = 0; channel < CHANNELS; channel++) {
            float number = parameters.knights[board.stoneAt(other) * CHANNELS + channel];
            channels[channel] += round(number, Steps.LARGEST_KNIGHT, Steps.PER_CHANNEL);
          }
        }
      }
    }
    return cutOff(channels);
  }

  private void addLine(int kind, double[] channels) {
    for (int channel = 0; channel < CHANNELS; channel++) {
      float sum = 0;
      for (int number = 0; number < kinds.partCount(kind); number++) {
        sum += parameters.lineParts[kinds.part(kind, number) * CHANNELS + channel];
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
