package dev.gomoku.ai.players.mcts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A move in the tree. Values run from 0 to 1, for the side that plays it. */
final class PuctNode {
  static final Comparator<PuctNode> BEST_FIRST =
      Comparator.comparingInt(PuctNode::verdict).thenComparingInt(node -> node.visits).reversed();

  private final @Nullable PuctNode parent;
  final int ply;
  final int cell;
  final float prior;
  int visits;
  double value;

  /** The visits through this node that wait in a batch. */
  int pending;

  /** Whether the value is exact, so that there is nothing left to search. */
  boolean decided;

  /** The replies that have been visited, which are the likeliest of {@link #cells}. */
  final List<PuctNode> children = new ArrayList<>(0);

  int[] cells = {};
  float[] priors = {};

  PuctNode(@Nullable PuctNode parent, int cell, float prior) {
    this.parent = parent;
    this.ply = parent == null ? 0 : parent.ply + 1;
    this.cell = cell;
    this.prior = prior;
  }

  PuctNode parent() {
    return Objects.requireNonNull(parent);
  }

  void addPending(int change) {
    for (PuctNode node = this; node != null; node = node.parent) {
      node.pending += change;
    }
  }

  /** Counts the pending visits as losses, so that a batch spreads over several lines. */
  double cautiousValue() {
    return pending == 0 ? value : value * visits / (visits + pending);
  }

  /** Returns 1 for a proven win, -1 for a proven loss, and otherwise 0. */
  int verdict() {
    return decided ? (int) (2 * value - 1) : 0;
  }

  boolean hasUntriedReply() {
    return children.size() < cells.length;
  }

  /** Makes a child of the likeliest untried reply, and brings the next likeliest to the front. */
  PuctNode addChild() {
    PuctNode child = new PuctNode(this, cells[children.size()], priors[children.size()]);
    children.add(child);
    findLikeliestUntried();
    return child;
  }

  void findLikeliestUntried() {
    int front = children.size();
    for (int i = front + 1; i < cells.length; i++) {
      if (priors[i] > priors[front]) {
        int otherCell = cells[front];
        float otherPrior = priors[front];
        cells[front] = cells[i];
        priors[front] = priors[i];
        cells[i] = otherCell;
        priors[i] = otherPrior;
      }
    }
  }

  @Nullable PuctNode bestChild() {
    return children.stream().min(BEST_FIRST).orElse(null);
  }
}
