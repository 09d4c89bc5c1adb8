package dev.gomoku.ai.players.seating;

import com.google.common.collect.Comparators;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.opening.Seat;
import java.time.Duration;
import java.util.Optional;

/** Turns a live game's clock into a search's limits. It runs from the moment that it is made. */
public final class TurnClock {
  private static final Limits WITHOUT_CLOCK = Limits.time(Duration.ofSeconds(1));

  // Kept back for the action to reach the game: this much, and a share of the time to the flag.
  private static final Duration LEAST_RESERVE = Duration.ofMillis(50);
  private static final int RESERVE_DIVISOR = 20;

  // A strategy that has been stopped gets this share of the reserve to answer.
  private static final int GRACE_DIVISOR = 3;

  // The answer to an offer gets this share of a turn, since the move is still to be found.
  private static final int OFFER_DIVISOR = 4;

  private final long start = System.nanoTime();

  /** The limits of the seat that is to act, within the player's own. */
  public Limits limits(LiveGame live, Limits own) {
    Optional<Duration> usable = usable(live);
    if (!usable.isPresent()) {
      return own.equals(Limits.none()) ? WITHOUT_CLOCK : own;
    }
    Duration left = lessElapsed(usable.get());
    Limits limits = own.withTime(Comparators.min(left, own.moveTime().orElse(left)));
    Seat seat = live.toAct().get();
    return live.timeLeft(seat)
        .map(
            clock ->
                limits.withClock(lessElapsed(lessReserve(clock)), live.clock(seat).increment()))
        .orElse(limits);
  }

  /** Also stops a strategy that pays no heed to limits on time. */
  public StopSignal orFlagNear(LiveGame live, StopSignal stop) {
    long nanos = usable(live).map(Duration::toNanos).orElse(Long.MAX_VALUE);
    return () -> stop.isRequested() || System.nanoTime() - start >= nanos;
  }

  /** When the seat that is to act must have its action; nothing without a clock. */
  public Optional<Deadline> deadlineToAct(LiveGame live) {
    return toFlag(live)
        .map(time -> after(lessReserve(time).plus(reserve(time).dividedBy(GRACE_DIVISOR))));
  }

  /** When a seat must have its answer to an offer; nothing unless its own clock is running. */
  public Optional<Deadline> deadlineToAnswer(LiveGame live, Seat seat) {
    return live.toAct().orElse(null) == seat
        ? usable(live).map(time -> after(time.dividedBy(OFFER_DIVISOR)))
        : Optional.empty();
  }

  private Deadline after(Duration time) {
    return new Deadline(start + time.toNanos());
  }

  private static Optional<Duration> usable(LiveGame live) {
    return toFlag(live).map(TurnClock::lessReserve);
  }

  private static Optional<Duration> toFlag(LiveGame live) {
    return live.flagFallsAt().map(flag -> Duration.between(live.time(), flag));
  }

  private static Duration lessReserve(Duration time) {
    return time.minus(reserve(time));
  }

  private static Duration reserve(Duration time) {
    return Comparators.min(time.dividedBy(2), LEAST_RESERVE.plus(time.dividedBy(RESERVE_DIVISOR)));
  }

  private Duration lessElapsed(Duration time) {
    return Comparators.max(Duration.ZERO, time.minusNanos(System.nanoTime() - start));
  }
}
