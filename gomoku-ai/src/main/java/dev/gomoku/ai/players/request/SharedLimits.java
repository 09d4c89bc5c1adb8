package dev.gomoku.ai.players.request;

import com.google.common.base.Stopwatch;
import dev.gomoku.ai.Limits;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Shares the limits of one request among the several searches that answer it. */
public final class SharedLimits {
  // Without any limit the first search would never make way for the second.
  private static final long NODES_WHEN_UNLIMITED = 1_000_000;
  private static final double NANOS_PER_SECOND = 1e9;

  private final Limits whole;
  private final Stopwatch watch = Stopwatch.createStarted();
  private long nodesLeft;

  public SharedLimits(Limits limits) {
    whole = bounded(limits);
    nodesLeft = whole.maxNodes().orElse(0);
  }

  private static Limits bounded(Limits limits) {
    return limits.equals(Limits.none()) ? Limits.nodes(NODES_WHEN_UNLIMITED) : limits;
  }

  /** Hands out one of so many equal parts of what is left. */
  public Limits take(int parts) {
    Limits left = whole.maxNodes().isPresent() ? whole.withNodes(Math.max(1, nodesLeft)) : whole;
    Limits part = scaled(left, timeLeft(), 1, parts);
    nodesLeft -= part.maxNodes().orElse(0);
    return part;
  }

  /** Returns a multiple of the time and the nodes for one move, with the same depth. */
  public static Limits times(Limits limits, double factor) {
    return scaled(bounded(limits), limits.budget(), factor, 1);
  }

  private static Limits scaled(Limits limits, Optional<Duration> time, double factor, int parts) {
    Limits scaled = Limits.none();
    if (time.isPresent()) {
      Duration all = time.get();
      double nanos = all.getSeconds() * NANOS_PER_SECOND + all.getNano();
      scaled = scaled.withTime(Duration.ofNanos((long) (nanos * factor / parts)));
    }
    if (limits.maxNodes().isPresent()) {
      scaled =
          scaled.withNodes(Math.max(1, (long) (limits.maxNodes().getAsLong() * factor / parts)));
    }
    return limits.maxDepth().isPresent() ? scaled.withDepth(limits.maxDepth().getAsInt()) : scaled;
  }

  public boolean isSpent() {
    return timeLeft().filter(Duration::isZero).isPresent()
        || (whole.maxNodes().isPresent() && nodesLeft <= 0);
  }

  // A tenth is kept back for the work after the last search.
  private Optional<Duration> timeLeft() {
    return whole
        .budget()
        .map(all -> all.minus(all.dividedBy(10)).minusNanos(watch.elapsed(TimeUnit.NANOSECONDS)))
        .map(left -> left.isNegative() ? Duration.ZERO : left);
  }
}
