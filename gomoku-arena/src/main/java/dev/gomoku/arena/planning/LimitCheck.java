package dev.gomoku.arena.planning;

import dev.gomoku.ai.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Finds out from its moves whether an entrant took more than its limits. The referee cannot stop a
 * strategy at a node or a depth, and it lets a move be late by the margin.
 */
public final class LimitCheck {
  // A search looks at its limits only now and then, and has to finish its first depth.
  private static final double TOLERATED_SHARE = 1.25;
  private static final long TOLERATED_NODES = 64;
  private static final long TOLERATED_MICROS = 10_000;

  private final String name;
  private final Limits limits;
  private long moves;
  private long totalMicros;
  private long overNodes;
  private long mostNodes;
  private long overDepth;
  private int deepest;

  public LimitCheck(Plan.EntrantPlan entrant) {
    this.name = entrant.name();
    this.limits = entrant.limits().toLimits();
  }

  public void addMove(long micros, @Nullable Integer depth, @Nullable Long nodes) {
    moves++;
    totalMicros += micros;
    if (nodes != null
        && nodes > TOLERATED_SHARE * limits.maxNodes().orElse(Long.MAX_VALUE) + TOLERATED_NODES) {
      overNodes++;
      mostNodes = Math.max(mostNodes, nodes);
    }
    if (depth != null && depth > limits.maxDepth().orElse(Integer.MAX_VALUE)) {
      overDepth++;
      deepest = Math.max(deepest, depth);
    }
  }

  /** Returns a sentence for each limit that was broken. */
  public List<String> warnings() {
    List<String> found = new ArrayList<>();
    if (overNodes > 0) {
      found.add(
          String.format(
              Locale.ROOT,
              "it reported more nodes for %,d of its %,d moves, up to %,d",
              overNodes,
              moves,
              mostNodes));
    }
    if (overDepth > 0) {
      found.add(
          String.format(
              Locale.ROOT,
              "it reported a greater depth for %,d of its %,d moves, up to %,d",
              overDepth,
              moves,
              deepest));
    }
    // The mean, because any one move can be late through no fault of the strategy's.
    double meanMicros = (double) totalMicros / Math.max(1, moves);
    if (limits
        .moveTime()
        .filter(
            time -> meanMicros > TOLERATED_SHARE * Durations.nanos(time) / 1e3 + TOLERATED_MICROS)
        .isPresent()) {
      found.add(String.format(Locale.ROOT, "its moves took %,.0f ms on average", meanMicros / 1e3));
    }
    return found.stream()
        .map(how -> name + " broke its limit (" + limits + "): " + how + ".")
        .toList();
  }
}
