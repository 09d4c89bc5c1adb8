package dev.gomoku.ai.fit;

import static dev.gomoku.ai.network.Parameters.CHANNELS;
import static dev.gomoku.ai.network.Parameters.HIDDEN;
import static dev.gomoku.ai.network.Parameters.POOL_SCALE;

import dev.gomoku.ai.network.Crossings;
import dev.gomoku.ai.network.Offsets;
import dev.gomoku.ai.network.Parameters;
import dev.gomoku.ai.network.Parameters.Heads;
import dev.gomoku.ai.network.Parameters.Policy;
import dev.gomoku.ai.network.Situation;
import dev.gomoku.ai.threat.ThreatBoard;
import java.util.Arrays;

/**
 * The network in plain floating point, with its gradients, as it follows games on one board. A test
 * holds the search's packed form to it.
 */
final class Model {
  private static final float NEGLIGIBLE_ERROR = 2e-5f;

  private final Parameters parameters;
  private final Parameters gradient = new Parameters();
  private final ThreatBoard board;
  private final LineVectors lines;
  private final CellLayer cells;
  private final Offsets offsets;
  private final float[] emptySum = new float[CHANNELS];
  private final float[] emptySumGradient = new float[CHANNELS];

  private final float[] pooled = new float[CHANNELS];
  private final float[] hidden = new float[HIDDEN];
  private int pressure;

  Model(Parameters parameters, ThreatBoard board) {
    this.parameters = parameters;
    this.board = board;
    this.lines = new LineVectors(parameters, board.rules());
    this.cells = new CellLayer(lines, board);
    this.offsets = new Offsets(board.grid());
  }

  /** Takes up a change of the parameters, between games. */
  void refresh() {
    lines.refresh();
  }

  /** Starts a game. The board must be empty. */
  void start() {
    cells.start();
    System.arraycopy(cells.sum, 0, emptySum, 0, CHANNELS);
  }

  /** Follows the move that has just been made on the board. */
  void made(int cell) {
    cells.made(cell);
  }

  /** Ends a game that has given gradients. */
  void finish() {
    cells.finish();
    Vectors.addScaled(emptySumGradient, -1, cells.sumGradient);
  }

  /** Looks at the position, and returns the log-odds that its side to move wins. */
  float value() {
    Heads heads = parameters.heads[board.toMove()];
    for (int channel = 0; channel < CHANNELS; channel++) {
      pooled[channel] = (cells.sum[channel] - emptySum[channel]) * POOL_SCALE;
    }
    System.arraycopy(heads.hiddenBias, 0, hidden, 0, HIDDEN);
    for (int rest = Situation.flags(board); rest != 0; rest &= rest - 1) {
      Vectors.addScaled(hidden, 1, heads.flags[Integer.numberOfTrailingZeros(rest)]);
    }
    pressure = Situation.pressure(board);
    for (int unit = 0; unit < HIDDEN; unit++) {
      hidden[unit] = Math.max(0, hidden[unit] + Vectors.dot(pooled, heads.hidden[unit]));
    }
    return Vectors.dot(hidden, heads.output) + heads.output[HIDDEN];
  }

  /** The log-odds of an empty cell, in the position that {@link #value} looked at last. */
  float policy(int cell) {
    int mover = board.toMove();
    Policy policy = parameters.heads[mover].policies[pressure];
    return Vectors.dot(cells.channels[cell], policy.channels)
        + policy.attack[Crossings.of(board.code(cell, mover))]
        + policy.defence[Crossings.of(board.code(cell, mover ^ 1))]
        + policy.nearLast[offsets.of(board.lastMove(), cell)]
        + policy.nearOwn[offsets.of(board.moveBeforeLast(), cell)];
  }

  /**
   * Gathers a gradient for the same position, from those of its value and of each cell's policy.
   */
  void backward(float valueError, float[] policyErrors) {
    backwardPolicy(policyErrors);
    backwardValue(valueError);
  }

  private void backwardPolicy(float[] errors) {
    int mover = board.toMove();
    Policy policy = parameters.heads[mover].policies[pressure];
    Policy slopes = gradient.heads[mover].policies[pressure];
    for (int cell = 0; cell < board.grid().area(); cell++) {
      float error = errors[cell];
      if (Math.abs(error) > NEGLIGIBLE_ERROR) {
        Vectors.addScaled(slopes.channels, error, cells.channels[cell]);
        Vectors.addScaled(cells.cellGradients[cell], error, policy.channels);
        slopes.attack[Crossings.of(board.code(cell, mover))] += error;
        slopes.defence[Crossings.of(board.code(cell, mover ^ 1))] += error;
        slopes.nearLast[offsets.of(board.lastMove(), cell)] += error;
        slopes.nearOwn[offsets.of(board.moveBeforeLast(), cell)] += error;
      }
    }
  }

  private void backwardValue(float error) {
    Heads heads = parameters.heads[board.toMove()];
    Heads slopes = gradient.heads[board.toMove()];
    int flags = Situation.flags(board);
    slopes.output[HIDDEN] += error;
    for (int unit = 0; unit < HIDDEN; unit++) {
      if (hidden[unit] > 0) {
        float unitError = error * heads.output[unit];
        slopes.output[unit] += error * hidden[unit];
        slopes.hiddenBias[unit] += unitError;
        for (int rest = flags; rest != 0; rest &= rest - 1) {
          slopes.flags[Integer.numberOfTrailingZeros(rest)][unit] += unitError;
        }
        Vectors.addScaled(slopes.hidden[unit], unitError, pooled);
        Vectors.addScaled(cells.sumGradient, unitError * POOL_SCALE, heads.hidden[unit]);
      }
    }
  }

  /** Completes the gradient of the games so far, on an empty board. The caller clears it. */
  Parameters gradient() {
    cells.start();
    Vectors.addScaled(cells.sumGradient, 1, emptySumGradient);
    cells.finish();
    Arrays.fill(emptySumGradient, 0);
    lines.drainInto(gradient);
    return gradient;
  }
}
