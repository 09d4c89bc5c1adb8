package dev.gomoku.ai.players.mcts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move in the tree. Values run from 0 to 1, for the side that plays it. */
final class PuctNode {
  static final Comparator<PuctNode> BEST_FIRST =
      Comparator.comparingInt(PuctNode::verdict).thenComparingInt(node -> node.visits).reversed();

  final int cell;
  final float prior;
  int visits;
  double value;

  /** Whether the value is exact, so that there is nothing left to search. */
  boolean decided;

  /** The replies that have been visited, which are the likeliest of {@link #cells}. */
  final List<PuctNode> children = new ArrayList<>(0);

  int[] cells = {};
  float[] priors = {};

  PuctNode(int cell, float prior) {
    this.cell = cell;
    this.prior = prior;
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
    PuctNode child = new PuctNode(cells[children.size()], priors[children.size()]);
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
