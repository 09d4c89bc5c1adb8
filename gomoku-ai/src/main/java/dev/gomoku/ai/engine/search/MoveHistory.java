package dev.gomoku.ai.engine.search;

import static dev.gomoku.ai.engine.search.SearchParameter.HISTORY_BASE;
import static dev.gomoku.ai.engine.search.SearchParameter.HISTORY_KEPT;
import static dev.gomoku.ai.engine.search.SearchParameter.HISTORY_PER_ORDER_POINT;
import static dev.gomoku.ai.engine.search.SearchParameter.HISTORY_PER_SQUARE_DEPTH;

import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.Arrays;

/** Which moves have caused cut-offs so far, to try them sooner elsewhere in the tree. */
final class MoveHistory {
  private static final int LIMIT = 4096;

  private final ThreatBoard board;
  private final SearchSettings settings;
  // By cell, side, and whether the move makes a threat.
  private final short[] success = new short[4 << Grid.CELL_BITS];
  private final short[] counterMoves = new short[2 << Grid.CELL_BITS];

  MoveHistory(ThreatBoard board, SearchSettings settings) {
    this.settings = settings;
    this.board = board;
  }

  void forget() {
    Arrays.fill(success, (short) 0);
    Arrays.fill(counterMoves, (short) Grid.NO_CELL);
  }

  /** Lets a new search outweigh the ones before it. */
  void fade() {
    for (int slot = 0; slot < success.length; slot++) {
      success[slot] = (short) (success[slot] * settings.get(HISTORY_KEPT));
    }
  }

  /** What the move's record adds to its place in the order. */
  int bonus(int cell) {
    return success[slotOf(cell)] / settings.whole(HISTORY_PER_ORDER_POINT);
  }

  /** The move that last refuted the opponent's latest move. */
  int counterMove() {
    return counterMoves[counterSlot()];
  }

  void reward(int cell, float depth) {
    adjust(cell, weight(depth));
    counterMoves[counterSlot()] = (short) cell;
  }

  void punish(int cell, float depth) {
    adjust(cell, -weight(depth));
  }

  private int weight(float depth) {
    return (int)
        Math.min(
            LIMIT / 4f,
            settings.get(HISTORY_BASE) + settings.get(HISTORY_PER_SQUARE_DEPTH) * depth * depth);
  }

  /** Shrinks the old figure in proportion, which keeps it within the limit. */
  private void adjust(int cell, int change) {
    int slot = slotOf(cell);
    int old = success[slot];
    success[slot] = (short) (old + change - old * Math.abs(change) / LIMIT);
  }

  private int slotOf(int cell) {
    int side = board.toMove();
    return cell << 2 | side << 1 | (board.kind(cell, side) >= Kind.OPEN_THREE ? 1 : 0);
  }

  private int counterSlot() {
    return board.lastMove() << 1 | board.toMove();
  }
}
