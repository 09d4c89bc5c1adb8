package dev.gomoku.ai.players.seating;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.core.Game;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.opening.Seat;
import java.util.function.Function;

/** Judges an offer of a draw by a short search, since a strategy need not have scores. */
public final class DrawOffers {
  private static final Limits LIMITS = Limits.nodes(5_000);
  private static final double WORSE = 0.4;
  private static final double BETTER = 0.6;

  private DrawOffers() {}

  public static boolean isWorthAccepting(
      LiveGame live, Seat seat, StopSignal stop, Function<SearchContext, Score> judge) {
    if (live.opening().isPresent()) {
      return false;
    }
    Game game = live.game();
    Score score = judge.apply(SearchContext.of(game, LIMITS).withStop(stop));
    boolean crowded = 2 * game.board().stoneCount() > game.size().area();
    // A search that was cut short has judged nothing, and a draw cannot be undone.
    return !stop.isRequested()
        && score.forSide(live.sideOf(seat)).winChance() < (crowded ? BETTER : WORSE);
  }
}
