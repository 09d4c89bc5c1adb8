package dev.gomoku.ai.network;

import dev.gomoku.ai.search.Evaluation;
import dev.gomoku.ai.threat.ThreatBoard;

/** A {@link Network} at work on one board. */
public final class Inference implements Evaluation {
  private final Network network;
  private final ThreatBoard board;
  private final Accumulator accumulator;
  private final Offsets offsets;

  public Inference(Network network, ThreatBoard board) {
    this.network = network;
    this.board = board;
    this.accumulator = new Accumulator(network, board);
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
    PolicyHead policy = network.policies[mover][Situation.pressure(board)];
    int last = board.lastMove();
    int own = board.moveBeforeLast();
    accumulator.updateCells();
    for (int i = 0; i < count; i++) {
      int cell = moves[i];
      ranks[i] =
          policy.ofChannels(accumulator.cells, cell)
              + policy.ofShapes(board.code(cell, mover), board.code(cell, mover ^ 1))
              + policy.ofOffsets(offsets.of(last, cell), offsets.of(own, cell));
    }
  }
}
