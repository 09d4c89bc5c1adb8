package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * How much a strategy may spend on one move. Limits combine, and the first one reached ends the
 * search. Time counts from the call. Immutable.
 *
 * <p>A negative duration, and a node count or depth below 1, are refused with {@link
 * IllegalArgumentException}. A time of zero means "as fast as possible".
 */
public final class Limits {
  private static final Limits NONE = new Limits(null, null, Duration.ZERO, 0, 0);
  private static final int MOVES_TO_PLAN_FOR = 16;

  private final @Nullable Duration time;
  private final @Nullable Duration clock;
  private final Duration increment;
  private final long nodes;
  private final int depth;

  private Limits(
      @Nullable Duration time,
      @Nullable Duration clock,
      Duration increment,
      long nodes,
      int depth) {
    this.time = time;
    this.clock = clock;
    this.increment = increment;
    this.nodes = nodes;
    this.depth = depth;
  }

  /** No limit: a search runs until it is stopped or has nothing left to find. */
  public static Limits none() {
    return NONE;
  }

  /** Limits the time for the move. */
  public static Limits time(Duration perMove) {
    return NONE.withTime(perMove);
  }

  /** Plays on a game clock that has {@code remaining} left and gains {@code increment} a move. */
  public static Limits clock(Duration remaining, Duration increment) {
    return NONE.withClock(remaining, increment);
  }

  /** Limits the nodes, a node being one move made on the search's board. */
  public static Limits nodes(long nodes) {
    return NONE.withNodes(nodes);
  }

  /** Limits the depth, in plies before extensions and reductions. */
  public static Limits depth(int plies) {
    return NONE.withDepth(plies);
  }

  /** Returns these limits with another time for the move. */
  public Limits withTime(Duration perMove) {
    return new Limits(notNegative(perMove, "time"), clock, increment, nodes, depth);
  }

  /** Returns these limits with another game clock. */
  public Limits withClock(Duration remaining, Duration increment) {
    return new Limits(
        time, notNegative(remaining, "clock"), notNegative(increment, "increment"), nodes, depth);
  }

  /** Returns these limits with another node limit. */
  public Limits withNodes(long nodes) {
    checkArgument(nodes > 0, "the node limit must be at least 1, not %s", nodes);
    return new Limits(time, clock, increment, nodes, depth);
  }

  /** Returns these limits with another depth limit. */
  public Limits withDepth(int plies) {
    checkArgument(plies > 0, "the depth limit must be at least 1, not %s", plies);
    return new Limits(time, clock, increment, nodes, plies);
  }

  private static Duration notNegative(Duration duration, String name) {
    checkArgument(!duration.isNegative(), "the %s must not be negative: %s", name, duration);
    return duration;
  }

  /** Returns the time for the move, if it is limited. */
  public Optional<Duration> moveTime() {
    return Optional.ofNullable(time);
  }

  /** Returns the time left on the game clock, if there is one. */
  public Optional<Duration> clockRemaining() {
    return Optional.ofNullable(clock);
  }

  /** Returns what the game clock gains after each move; zero without a clock. */
  public Duration clockIncrement() {
    return increment;
  }

  /** Returns the node limit, if there is one. */
  public OptionalLong maxNodes() {
    return nodes == 0 ? OptionalLong.empty() : OptionalLong.of(nodes);
  }

  /** Returns the depth limit, if there is one. */
  public OptionalInt maxDepth() {
    return depth == 0 ? OptionalInt.empty() : OptionalInt.of(depth);
  }

  /**
   * Returns the time to plan on for this move: the time for the move or a fair share of the clock,
   * whichever is less. Nothing if time is not limited. Only the time for the move is a hard limit;
   * the {@link Engine} takes up to three shares of the clock where it is in doubt.
   */
  public Optional<Duration> budget() {
    if (clock == null) {
      return moveTime();
    }
    Duration half = clock.dividedBy(2);
    Duration share =
        Comparators.min(
            half, clock.dividedBy(MOVES_TO_PLAN_FOR).plus(Comparators.min(half, increment)));
    return Optional.of(time == null ? share : Comparators.min(time, share));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Limits limits
        && Objects.equals(time, limits.time)
        && Objects.equals(clock, limits.clock)
        && increment.equals(limits.increment)
        && nodes == limits.nodes
        && depth == limits.depth;
  }

  @Override
  public int hashCode() {
    return Objects.hash(time, clock, increment, nodes, depth);
  }

  @Override
  public String toString() {
    List<String> parts = new ArrayList<>();
    moveTime().ifPresent(limit -> parts.add(limit.toMillis() + " ms a move"));
    clockRemaining()
        .ifPresent(
            left -> parts.add("clock " + left.toMillis() + "+" + increment.toMillis() + " ms"));
    maxNodes().ifPresent(limit -> parts.add(limit + " nodes"));
    maxDepth().ifPresent(limit -> parts.add("depth " + limit));
    return parts.isEmpty() ? "no limit" : String.join(", ", parts);
  }
}
