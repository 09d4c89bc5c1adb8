package dev.gomoku.ai.engine.network.flat;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.network.Offsets;
import dev.gomoku.ai.engine.network.Situation;
import dev.gomoku.ai.engine.threat.ThreatBoard;

/** A {@link FlatNetwork} at work on one board. */
final class FlatInference implements Evaluation {
  private final FlatNetwork network;
  private final ThreatBoard board;
  private final FlatAccumulator accumulator;
  private final Offsets offsets;

  FlatInference(FlatNetwork network, ThreatBoard board) {
    this.network = network;
    this.board = board;
    this.accumulator = new FlatAccumulator(network, board);
    this.offsets = new Offsets(board.grid());
  }

  @Override
  public void reset() {
    accumulator.reset();
  }

  @Override
  public void made(int cell) {
    accumulator.made(cell);
  }

  @Override
  public void undone(int cell) {
    accumulator.undone();
  }

  @Override
  public int score() {
    int first = accumulator.updateSums();
    return network.values[board.toMove()].score(accumulator.sums, first, Situation.flags(board));
  }

  @Override
  public void rank(int[] moves, int count, int[] ranks) {
    int mover = board.toMove();
    FlatPolicyHead policy = network.policies[mover][Situation.pressure(board)];
    accumulator.updateCells();
    for (int i = 0; i < count; i++) {
      int cell = moves[i];
      ranks[i] = policy.ofChannels(accumulator.cells, cell);
    }
    policy.terms.addTo(ranks, moves, count, board, offsets);
  }
}
