package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.kernel.Kernels;
import dev.gomoku.ai.engine.network.Crossings;
import dev.gomoku.ai.engine.network.MoveTerms;
import dev.gomoku.ai.engine.network.Offsets;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.Situation;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.Arrays;

/**
 * The network in floating point, with its gradients, as it follows games on one board. A test holds
 * it and the search's packed form to a plain one.
 */
final class Model {
  private static final float NEGLIGIBLE_ERROR = 4e-5f;

  private final Snapshot snapshot;
  private final Slopes slopes;
  private final ThreatBoard board;
  private final Kernels layers;
  private final FitKernels kernels;
  private final CellLayer cells;
  private final ValueLayers value;
  private final Offsets offsets;

  /** What each channel of a cell adds to its log-odds, in the position at hand. */
  private final float[] policy;

  private final float[] policyErrors;
  private final float[] hiddenErrors;
  private int pressure;

  /** The board must be empty. */
  Model(Snapshot snapshot, Slopes slopes, ThreatBoard board) {
    this.snapshot = snapshot;
    this.slopes = slopes;
    this.board = board;
    this.layers = snapshot.kernels.forLayers(snapshot.shape);
    this.kernels = snapshot.kernels.forRows(snapshot.shape);
    this.cells = new CellLayer(snapshot, slopes, board);
    this.value = new ValueLayers(snapshot, cells);
    this.offsets = new Offsets(board.grid());
    this.policy = new float[snapshot.shape.channels()];
    this.policyErrors = new float[snapshot.shape.channels()];
    this.hiddenErrors = new float[snapshot.shape.hidden()];
  }

  /** Starts a game. The board must be empty. */
  void start() {
    cells.start();
  }

  /** Follows the move that has just been made on the board. */
  void made(int cell) {
    cells.made(cell);
  }

  /** Ends a game that has given gradients. */
  void finish() {
    cells.finish();
  }

  /** Looks at the position, and returns the log-odds that its side to move wins. */
  float value() {
    pressure = Situation.pressure(board);
    return value.forward(snapshot.heads[board.toMove()], Situation.flags(board));
  }

  /** Returns the logarithm of the doubt, in the position that {@link #value} looked at last. */
  float doubt() {
    return value.doubt(snapshot.heads[board.toMove()].heads.doubt);
  }

  /** Gathers a gradient for the same position, from that of its {@link #doubt}. */
  void backwardDoubt(float error) {
    value.backwardDoubt(error, slopes.heads[board.toMove()].doubt);
  }

  /**
   * Writes the log-odds of some empty cells, in the position that {@link #value} looked at last.
   */
  void policy(int[] moves, int count, float[] logOdds) {
    int mover = board.toMove();
    HeadTables tables = snapshot.heads[mover];
    MoveTerms terms = tables.heads.terms[pressure];
    layers.dense(value.hidden, tables.policyWeights, tables.heads.policyBiases[pressure], policy);
    for (int i = 0; i < count; i++) {
      int cell = moves[i];
      logOdds[i] =
          weigh(cell * policy.length)
              + terms.attack[Crossings.of(board.code(cell, mover))]
              + terms.defence[Crossings.of(board.code(cell, mover ^ 1))]
              + terms.nearLast[offsets.of(board.lastMove(), cell)]
              + terms.nearOwn[offsets.of(board.moveBeforeLast(), cell)];
    }
  }

  /** No kernel does this, as the Vector API leaves open in which order it adds up floats. */
  private float weigh(int row) {
    float first = 0;
    float second = 0;
    float third = 0;
    float fourth = 0;
    for (int channel = 0; channel < policy.length; channel += 4) {
      first += cells.channels[row + channel] * policy[channel];
      second += cells.channels[row + channel + 1] * policy[channel + 1];
      third += cells.channels[row + channel + 2] * policy[channel + 2];
      fourth += cells.channels[row + channel + 3] * policy[channel + 3];
    }
    return (first + second) + (third + fourth);
  }

  /**
   * Gathers a gradient for the same position, from those of its value and of the moves that {@link
   * #policy} was asked about. There may be none.
   */
  void backward(float valueError, int[] moves, float[] errors, int count) {
    HeadTables tables = snapshot.heads[board.toMove()];
    Parameters.Heads heads = slopes.heads[board.toMove()];
    Arrays.fill(policyErrors, 0);
    Arrays.fill(hiddenErrors, 0);
    for (int i = 0; i < count; i++) {
      if (Math.abs(errors[i]) > NEGLIGIBLE_ERROR) {
        backwardMove(moves[i], errors[i], heads.terms[pressure]);
      }
    }
    kernels.add(heads.policyBiases[pressure], policyErrors);
    kernels.addProducts(value.hidden, policyErrors, heads.policyWeights);
    layers.dense(policyErrors, tables.policyBack, hiddenErrors, hiddenErrors);
    value.backward(tables, valueError, hiddenErrors, heads);
  }

  private void backwardMove(int cell, float error, MoveTerms terms) {
    int mover = board.toMove();
    int row = cell * policy.length;
    kernels.combine(policyErrors, 0, policyErrors, 0, error, cells.channels, row);
    kernels.combine(cells.cellGradients, row, cells.cellGradients, row, error, policy, 0);
    terms.attack[Crossings.of(board.code(cell, mover))] += error;
    terms.defence[Crossings.of(board.code(cell, mover ^ 1))] += error;
    terms.nearLast[offsets.of(board.lastMove(), cell)] += error;
    terms.nearOwn[offsets.of(board.moveBeforeLast(), cell)] += error;
  }
}
