package dev.gomoku.ai.players.seating;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.core.Game;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.opening.Seat;

/** Judges an offer of a draw by a short search, since a strategy need not have scores. */
public final class DrawOffers {
  private static final Limits LIMITS = Limits.nodes(5_000);
  private static final double WORSE = 0.4;
  private static final double BETTER = 0.6;

  private DrawOffers() {}

  public static boolean isWorthAccepting(LiveGame live, Seat seat, StopSignal stop) {
    if (live.opening().isPresent()) {
      return false;
    }
    Game game = live.game();
    try (Engine engine = Engine.create()) {
      double chance =
          engine
              .analyze(SearchContext.of(game, LIMITS).withStop(stop))
              .score()
              .forSide(live.sideOf(seat))
              .winChance();
      boolean crowded = 2 * game.board().stoneCount() > game.size().area();
      return chance < (crowded ? BETTER : WORSE);
    }
  }
}
