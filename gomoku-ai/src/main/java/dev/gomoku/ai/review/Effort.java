package dev.gomoku.ai.review;

import dev.gomoku.ai.Limits;
import java.time.Duration;

/** Arithmetic on limits. */
final class Effort {
  private static final double NANOS_PER_SECOND = 1e9;

  private Effort() {}

  /** Returns a multiple of the time and the nodes for one move, with the same depth. */
  static Limits times(Limits limits, double factor) {
    Limits scaled = Limits.none();
    if (limits.budget().isPresent()) {
      Duration time = limits.budget().get();
      double nanos = time.getSeconds() * NANOS_PER_SECOND + time.getNano();
      scaled = scaled.withTime(Duration.ofNanos((long) (nanos * factor)));
    }
    if (limits.maxNodes().isPresent()) {
      scaled = scaled.withNodes(Math.max(1, (long) (limits.maxNodes().getAsLong() * factor)));
    }
    return limits.maxDepth().isPresent() ? scaled.withDepth(limits.maxDepth().getAsInt()) : scaled;
  }
}
