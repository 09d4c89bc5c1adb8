package dev.gomoku.ai;

import com.google.common.base.Stopwatch;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Shares the limits of one request among the several searches that answer it. */
final class SharedLimits {
  // Without any limit the first search would never make way for the second.
  private static final long NODES_WHEN_UNLIMITED = 1_000_000;

  private final Limits whole;
  private final Stopwatch watch = Stopwatch.createStarted();
  private long nodesLeft;

  SharedLimits(Limits limits) {
    whole = limits.equals(Limits.none()) ? Limits.nodes(NODES_WHEN_UNLIMITED) : limits;
    nodesLeft = whole.maxNodes().orElse(0);
  }

  /** Hands out one of so many equal parts of what is left. */
  Limits take(int parts) {
    Limits part = Limits.none();
    Optional<Duration> time = timeLeft();
    if (time.isPresent()) {
      part = part.withTime(time.get().dividedBy(parts));
    }
    if (whole.maxNodes().isPresent()) {
      long nodes = Math.max(1, nodesLeft / parts);
      nodesLeft -= nodes;
      part = part.withNodes(nodes);
    }
    return whole.maxDepth().isPresent() ? part.withDepth(whole.maxDepth().getAsInt()) : part;
  }

  boolean isSpent() {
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
