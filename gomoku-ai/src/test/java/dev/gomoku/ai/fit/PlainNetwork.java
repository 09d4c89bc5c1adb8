package dev.gomoku.ai.fit;

import static dev.gomoku.ai.network.Parameters.CHANNELS;
import static dev.gomoku.ai.network.Parameters.HIDDEN;

import dev.gomoku.ai.network.Crossings;
import dev.gomoku.ai.network.Offsets;
import dev.gomoku.ai.network.Parameters;
import dev.gomoku.ai.network.Situation;
import dev.gomoku.ai.threat.Grid;
import dev.gomoku.ai.threat.Patterns;
import dev.gomoku.ai.threat.ThreatBoard;
import dev.gomoku.core.Position;
import java.util.Random;

/** The network as its definition reads: in doubles, and from scratch for each question. */
final class PlainNetwork {
  private final Parameters parameters;
  private final ThreatBoard board;
  private final ThreatBoard emptyBoard;
  private final Patterns[] patterns;
  private final Offsets offsets;

  PlainNetwork(Parameters parameters, ThreatBoard board) {
    this.parameters = parameters;
    this.board = board;
    this.emptyBoard = new ThreatBoard(Position.start(board.rules(), board.grid().size()), 0);
    this.patterns = new Patterns[] {new Patterns(board.rules(), 0), new Patterns(board.rules(), 1)};
    this.offsets = new Offsets(board.grid());
  }

  /** Parameters of which none is zero, so that each one counts. */
  static Parameters anyParameters(Random random) {
    Parameters parameters = new Parameters();
    for (float[] row : parameters.rows()) {
      for (int i = 0; i < row.length; i++) {
        row[i] = 0.6f * random.nextFloat() - 0.3f;
      }
    }
    return parameters;
  }

  double value() {
    Parameters.Heads heads = parameters.heads[board.toMove()];
    double[] pooled = new double[CHANNELS];
    for (int cell = 0; cell < board.grid().area(); cell++) {
      for (int channel = 0; channel < CHANNELS; channel++) {
        pooled[channel] += board.isEmpty(cell) ? channel(board, cell, channel) : 0;
        pooled[channel] -= channel(emptyBoard, cell, channel);
      }
    }
    double value = heads.output[HIDDEN];
    for (int unit = 0; unit < HIDDEN; unit++) {
      double sum = heads.hiddenBias[unit];
      for (int flag = 0; flag < Situation.FLAGS; flag++) {
        sum += (Situation.flags(board) >> flag & 1) * heads.flags[flag][unit];
      }
      for (int channel = 0; channel < CHANNELS; channel++) {
        sum += pooled[channel] * Parameters.POOL_SCALE * heads.hidden[unit][channel];
      }
      value += Math.max(0, sum) * heads.output[unit];
    }
    return value;
  }

  double policy(int cell) {
    int mover = board.toMove();
    Parameters.Policy policy = parameters.heads[mover].policies[Situation.pressure(board)];
    double sum =
        (double) policy.attack[Crossings.of(board.code(cell, mover))]
            + policy.defence[Crossings.of(board.code(cell, mover ^ 1))]
            + policy.nearLast[offsets.of(board.lastMove(), cell)]
            + policy.nearOwn[offsets.of(board.moveBeforeLast(), cell)];
    for (int channel = 0; channel < CHANNELS; channel++) {
      sum += channel(board, cell, channel) * policy.channels[channel];
    }
    return sum;
  }

  private double channel(ThreatBoard on, int cell, int channel) {
    double sum = 0;
    for (int side = 0; side < 2; side++) {
      for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
        int pattern = patterns[side].at(on.lines().index(cell, direction, side));
        sum += parameters.views[side][patterns[side].view(pattern)][channel];
        sum += parameters.shapes[side][patterns[side].shape(pattern)][channel];
      }
    }
    return Math.max(0, sum);
  }
}
