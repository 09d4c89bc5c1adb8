package dev.gomoku.ai;

import dev.gomoku.ai.players.openings.DefaultOpenings;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;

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
   * Returns an action that the opening accepts, within the context's limits.
   *
   * <p>The default asks {@link #chooseMove}, excluding the cells that the protocol bars. It offers
   * the fifth moves that the strategy likes best, keeps the one that it likes least, names two, and
   * takes Black unless the strategy {@linkplain SearchContext#report reports} that White is better.
   *
   * @param context a request about the opening's game
   * @throws IllegalArgumentException if the opening is finished
   */
  default OpeningAction chooseOpening(Opening opening, SearchContext context) {
    return DefaultOpenings.choose(this::chooseMove, opening, context);
  }

  /**
   * Gives the strategy time for tables and warm-up, before a game and whenever the conditions
   * change. Callers need not call it.
   *
   * @param hurry requested once a move is being waited for, when optional work should end
   */
  default void prepare(GameConditions conditions, StopSignal hurry) {}

  /**
   * Thinks on the opponent's time, until the context's stop signal or sooner. The context's game
   * has the opponent to move, and is not over. The default does nothing.
   */
  default void ponder(SearchContext context) {}

  /** Drops whatever earlier searches have left behind, such as a hash table's content. */
  default void forget() {}

  /** Releases what the strategy holds. */
  @Override
  default void close() {}
}
