package dev.gomoku.arena;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.Side;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** What the tests of matches share. */
public final class Entrants {
  public static final Entrant RANDOM = Entrant.named("random");
  public static final Entrant THREAT = Entrant.named("threat");
  static final Strategy FIRST_CELL = (position, context) -> position.legalMoves().get(0);

  private Entrants() {}

  public static Entrant entrant(String name, Strategy strategy) {
    return Entrant.of(name, () -> strategy);
  }

  /** Returns a match that no load on the machine can decide. */
  public static Match untimed(Entrant first, Entrant second, Entrant... more) {
    return Match.of(first, second, more).limits(Limits.nodes(300));
  }

  static List<PlayedGame> gamesOf(Match match) {
    List<PlayedGame> games = new ArrayList<>();
    match.onGame(games::add).run();
    return games;
  }

  /** Returns all about a game but its times. */
  static String describe(PlayedGame game) {
    return game + " " + game.game();
  }

  static String loser(PlayedGame game) {
    return game.player(game.winner().map(Side::opponent).orElseThrow());
  }

  static void sleep(Duration time) {
    try {
      Thread.sleep(time.toMillis());
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
