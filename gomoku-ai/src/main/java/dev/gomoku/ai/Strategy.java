package dev.gomoku.ai;

import dev.gomoku.core.Move;
import dev.gomoku.core.Position;

/**
 * Anything that chooses moves. A lambda will do:
 *
 * <pre>{@code
 * Strategy first = (position, context) -> position.legalMoves().get(0);
 * }</pre>
 *
 * <p>A strategy may keep state during a game. Its callers make one call at a time, though not
 * always from the same thread.
 */
@FunctionalInterface
public interface Strategy extends AutoCloseable {

  /**
   * Returns a legal move, within the context's limits and soon after a stop is requested.
   *
   * @param position the current position of the context's game, which is not over
   */
  Move chooseMove(Position position, SearchContext context);

  /**
   * Gives the strategy time for tables and warm-up, before a game and whenever the conditions
   * change. Callers need not call it.
   *
   * @param hurry requested once a move is being waited for, when optional work should end
   */
  default void prepare(GameConditions conditions, StopSignal hurry) {}

  /** Drops whatever earlier searches have left behind, such as a hash table's content. */
  default void forget() {}

  /** Releases what the strategy holds. */
  @Override
  default void close() {}
}
