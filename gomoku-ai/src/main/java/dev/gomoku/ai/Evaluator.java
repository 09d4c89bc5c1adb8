package dev.gomoku.ai;

import com.google.common.math.IntMath;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;
import java.util.Objects;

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
   * Returns the network's score plus a term of your own, with the network's move ordering. With a
   * term of 0 it plays as well as the plain engine at equal nodes, so a match shows what the term
   * is worth. The term hears of every change.
   */
  static Evaluator networkPlus(Evaluator term) {
    Objects.requireNonNull(term, "term");
    return new Evaluator() {
      @Override
      public int evaluate(BoardView board) {
        return ScoreScale.clampEstimate(
            IntMath.saturatedAdd(board.networkScore(), term.evaluate(board)));
      }

      @Override
      public boolean usesNetworkPolicy() {
        return true;
      }

      @Override
      public void reset(BoardView board) {
        term.reset(board);
      }

      @Override
      public void make(BoardView board, Cell cell, Side side) {
        term.make(board, cell, side);
      }

      @Override
      public void undo(BoardView board, Cell cell, Side side) {
        term.undo(board, cell, side);
      }
    };
  }

  /**
   * Returns the score for the side to move, in the points of {@link Score}: 0 is even, and +200
   * wins 70%. Anything beyond {@link Score#MAX_ESTIMATE} is clamped.
   */
  int evaluate(BoardView board);

  /**
   * Tells whether the search is to order and prune its moves by the network's policy, which is much
   * the stronger. By default it goes by threats, and runs no network unless {@link
   * BoardView#networkScore} is asked. The answer must not change.
   */
  default boolean usesNetworkPolicy() {
    return false;
  }

  /** A search starts from this board, which may have any rules, size and stones. */
  default void reset(BoardView board) {}

  /** A side's stone has been put on the cell. */
  default void make(BoardView board, Cell cell, Side side) {}

  /** The latest stone has been taken off again. */
  default void undo(BoardView board, Cell cell, Side side) {}
}
