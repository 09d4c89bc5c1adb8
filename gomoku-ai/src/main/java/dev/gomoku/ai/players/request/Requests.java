package dev.gomoku.ai.players.request;

import dev.gomoku.ai.SearchContext;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;

/** What every built-in strategy does first with a request. */
public final class Requests {
  private Requests() {}

  /**
   * Returns the request for a move in this position. A caller may reuse one context for later
   * positions, and then the position counts and the context's history does not.
   */
  public static SearchContext about(Position position, SearchContext context) {
    return position.equals(context.position()) ? context : context.withGame(Game.from(position));
  }

  public static void checkNotOver(SearchContext context) {
    Game game = context.game();
    if (game.isOver()) {
      throw new IllegalArgumentException(
          "there is no move to find, as the game is over: " + game.outcome().get());
    }
  }
}
