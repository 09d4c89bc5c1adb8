package dev.gomoku.ai.engine.network.flat;

import static dev.gomoku.ai.engine.network.flat.FlatParameters.CHANNELS;
import static dev.gomoku.ai.engine.network.flat.FlatParameters.HIDDEN;

import dev.gomoku.ai.engine.network.PlainEvaluation;
import dev.gomoku.ai.engine.network.Situation;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Patterns;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Position;

/**
 * The network of format 1 as its definition reads: in doubles, and from scratch for each question.
 */
final class PlainFlatNetwork implements PlainEvaluation {
  private final FlatParameters parameters;
  private final ThreatBoard board;
  private final ThreatBoard emptyBoard;
  private final Patterns[] patterns;

  PlainFlatNetwork(FlatParameters parameters, ThreatBoard board) {
    this.parameters = parameters;
    this.board = board;
    this.emptyBoard = new ThreatBoard(Position.start(board.rules(), board.grid().size()), 0);
    this.patterns = new Patterns[] {new Patterns(board.rules(), 0), new Patterns(board.rules(), 1)};
  }

  @Override
  public double value() {
    FlatParameters.Heads heads = parameters.heads[board.toMove()];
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
        sum += pooled[channel] * FlatParameters.POOL_SCALE * heads.hidden[unit][channel];
      }
      value += Math.max(0, sum) * heads.output[unit];
    }
    return value;
  }

  @Override
  public double policy(int cell) {
    int mover = board.toMove();
    FlatParameters.Policy policy = parameters.heads[mover].policies[Situation.pressure(board)];
    double sum = PlainEvaluation.sumOf(policy.terms, board, cell);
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
