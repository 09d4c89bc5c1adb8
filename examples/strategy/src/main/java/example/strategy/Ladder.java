package example.strategy;

import dev.gomoku.ai.Limits;
import dev.gomoku.arena.Entrant;
import dev.gomoku.arena.Match;

/** Matches the strategy against ever higher levels. */
public final class Ladder {
  private Ladder() {}

  public static void main(String[] args) {
    Entrant pouncer = Entrant.of("pouncer", Pouncer::new);
    for (int level = 1; level <= 7; level += 2) {
      // A limit of nodes, unlike one of time, gives the same games on every machine.
      Match match = Match.of(pouncer, Entrant.level(level)).games(40).limits(Limits.nodes(10_000));
      System.out.println(match.run());
    }
  }
}
