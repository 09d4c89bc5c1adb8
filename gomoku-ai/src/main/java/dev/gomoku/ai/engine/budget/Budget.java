package dev.gomoku.ai.engine.budget;

import java.util.function.BooleanSupplier;

/** Counts one search's nodes, and says when it has to end. */
public final class Budget {
  /** For a time or a node count that is not limited. */
  public static final long UNLIMITED = Long.MAX_VALUE;

  // Few enough that even interpreted code reads the clock about once a millisecond.
  private static final int NODES_PER_POLL = 32;

  private final long startNanos;
  private final long maxNanos;
  private final long maxNodes;
  private final BooleanSupplier stop;
  private int nodesPerPoll = NODES_PER_POLL;
  private long nodes;
  private long nextPoll;
  private boolean spent;

  /** Makes a budget whose time has been running since {@code startNanos}. */
  public Budget(long startNanos, long maxNanos, long maxNodes, BooleanSupplier stop) {
    this.startNanos = startNanos;
    this.maxNanos = maxNanos;
    this.maxNodes = maxNodes;
    this.stop = stop;
  }

  /** For a search whose nodes may take any time. */
  public void pollAtEveryNode() {
    nodesPerPoll = 1;
  }

  /** Counts a node, unless the budget is spent. */
  public boolean takeNode() {
    if (nodes >= nextPoll && !renew()) {
      return false;
    }
    nodes++;
    return true;
  }

  /** Counts the nodes of another search, which kept within {@link #nodesLeft}. */
  public void add(long otherNodes) {
    nodes += otherNodes;
  }

  public long nodesLeft() {
    return maxNodes - nodes;
  }

  /** Looks at the clock and the stop signal now, and tells whether the search has to end. */
  public boolean hasEnded() {
    spent = spent || nodes >= maxNodes || elapsedNanos() >= maxNanos || stop.getAsBoolean();
    return spent;
  }

  private boolean renew() {
    if (!hasEnded()) {
      nextPoll = Math.min(maxNodes, nodes + nodesPerPoll);
    }
    return !spent;
  }

  /** Tells whether a node has been refused, after which no score can be trusted. */
  public boolean isSpent() {
    return spent;
  }

  public long nodes() {
    return nodes;
  }

  public long elapsedNanos() {
    return System.nanoTime() - startNanos;
  }
}
