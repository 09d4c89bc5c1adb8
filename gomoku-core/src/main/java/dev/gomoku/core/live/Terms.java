package dev.gomoku.core.live;

import dev.gomoku.core.Game;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What is settled before a live game starts.
 *
 * @param first the game as the seats find it, which gives the rules and the board
 * @param takeBacks how many each seat may be granted; null for any number
 */
record Terms(
    Game first,
    @Nullable OpeningProtocol protocol,
    TimeControl firstClock,
    TimeControl secondClock,
    @Nullable Integer takeBacks,
    boolean passing,
    boolean foulsLose,
    Instant start) {
  TimeControl clock(Seat seat) {
    return seat == Seat.FIRST ? firstClock : secondClock;
  }

  boolean clocksDiffer() {
    return !firstClock.equals(secondClock);
  }
}
