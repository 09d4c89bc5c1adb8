package dev.gomoku.arena;

import com.google.common.hash.Hashing;
import dev.gomoku.core.opening.Seat;
import java.util.ArrayList;
import java.util.List;

/**
 * Who plays each game of a match. Games 2k and 2k + 1 are a pair. In a round each two opponents
 * play one pair, all from the same opening, so any stretch of games is a fair sample.
 */
final class Fixtures {
  /** Two entrants by their places in the match. */
  record Opponents(int first, int second) {}

  private final List<Opponents> pairings = new ArrayList<>();
  private final Plan plan;

  Fixtures(Plan plan) {
    this.plan = plan;
    int entrants = plan.entrants().size();
    int hosts = plan.schedule() == Schedule.GAUNTLET ? 1 : entrants;
    for (int first = 0; first < hosts; first++) {
      for (int second = first + 1; second < entrants; second++) {
        pairings.add(new Opponents(first, second));
      }
    }
  }

  Plan plan() {
    return plan;
  }

  List<Opponents> pairings() {
    return pairings;
  }

  long totalGames() {
    return (long) plan.games() * pairings.size();
  }

  int pairingOf(long game) {
    return (int) (game / 2 % pairings.size());
  }

  long roundOf(long game) {
    return game / 2 / pairings.size();
  }

  /** The first seat has Black, unless an opening protocol swaps the sides. */
  int entrantAt(long game, Seat seat) {
    Opponents opponents = pairings.get(pairingOf(game));
    return (game % 2 == 0) == (seat == Seat.FIRST) ? opponents.first() : opponents.second();
  }

  long seedAt(long game, Seat seat) {
    return Hashing.murmur3_128()
        .newHasher()
        .putLong(plan.seed())
        .putLong(game)
        .putBoolean(seat == Seat.FIRST)
        .hash()
        .asLong();
  }
}
