package dev.gomoku.ai;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;

/**
 * Scores positions for our search: see {@link Engine.Builder#evaluator}. A lambda will do, and an
 * evaluator that works incrementally also hears of every change, just after it has been made.
 *
 * <p>The search finds wins and losses by itself, and never asks about a finished game. It calls an
 * evaluator millions of times, from one thread at a time. The view is valid only during a call.
 */
@FunctionalInterface
public interface Evaluator {
  /**
   * Returns the score for the side to move, in the points of {@link Score}: 0 is even, and +200
   * wins 68%. Anything beyond {@link Score#MAX_ESTIMATE} is clamped.
   */
  int evaluate(BoardView board);

  /** A search starts from this board, which may have any rules, size and stones. */
  default void reset(BoardView board) {}

  /** A side's stone has been put on the cell. */
  default void make(BoardView board, Cell cell, Side side) {}

  /** The latest stone has been taken off again. */
  default void undo(BoardView board, Cell cell, Side side) {}
}
