package dev.gomoku.ai.players.mcts;

import dev.gomoku.ai.SearchBoard;
import dev.gomoku.core.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;

/** Monte Carlo tree search on the network's policy and value, which also passes proofs upwards. */
final class PuctTree {
  private static final double EXPLORATION = 0.8;

  /** A reply that has not been tried counts as this much worse than the position. */
  private static final double UNTRIED_PENALTY = 0.1;

  /** By how much the seed may raise a prior at the root, so that games vary. */
  private static final float NOISE = 0.25f;

  private final SearchBoard board;
  private final int[] cells;
  private final PuctNode root = new PuctNode(-1, 1);
  private int depth;

  PuctTree(SearchBoard board, Set<Cell> excluded, Random random) {
    this.board = board;
    this.cells = new int[board.size().area()];
    int count = keepAllowed(board.candidates(cells), excluded);
    expand(root, count > 0 ? count : keepAllowed(board.legalCells(cells), excluded));
    for (int i = 0; i < root.priors.length; i++) {
      root.priors[i] *= 1 + NOISE * random.nextFloat();
    }
    root.findLikeliestUntried();
  }

  private int keepAllowed(int count, Set<Cell> excluded) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (!excluded.contains(board.cellAt(cells[i]))) {
        cells[kept++] = cells[i];
      }
    }
    return kept;
  }

  /** Goes down the tree once, and adds a node where it ends. */
  void visit() {
    descend(root);
  }

  /** Visits the node whose move has just been made, and returns the value that it finds. */
  private double visit(PuctNode node) {
    if (node.visits == 0) {
      node.visits = 1;
      node.value = 1 - board.winChance();
      node.decided = board.isOver() || node.value == 0 || node.value == 1;
      depth = Math.max(depth, board.ply());
      return node.value;
    }
    // Most nodes are visited only once, so the policy waits for the second visit.
    if (!node.decided && node.cells.length == 0) {
      expand(node, board.candidates(cells));
    }
    if (node.decided) {
      node.visits++;
      return node.value;
    }
    return descend(node);
  }

  private void expand(PuctNode node, int count) {
    node.decided = count == 0;
    if (count > 0) {
      node.cells = Arrays.copyOf(cells, count);
      node.priors = new float[count];
      board.policy(node.cells, count, node.priors);
      node.findLikeliestUntried();
    }
  }

  private double descend(PuctNode node) {
    PuctNode child = select(node);
    board.make(child.cell);
    double value = 1 - visit(child);
    board.undo();
    node.value += (value - node.value) / ++node.visits;
    if (child.decided) {
      passProofUp(node, child);
    }
    return node.decided ? node.value : value;
  }

  /** PUCT: the reply with the highest value plus a bonus for being likely and seldom visited. */
  private static PuctNode select(PuctNode node) {
    double curiosity = EXPLORATION * Math.sqrt(node.visits);
    PuctNode best = null;
    double bestUrge = Double.NEGATIVE_INFINITY;
    if (node.hasUntriedReply()) {
      bestUrge = 1 - node.value - UNTRIED_PENALTY + curiosity * node.priors[node.children.size()];
    }
    for (PuctNode child : node.children) {
      double urge = child.value + curiosity * child.prior / (1 + child.visits);
      if (urge > bestUrge && child.verdict() >= 0) {
        best = child;
        bestUrge = urge;
      }
    }
    return best == null ? node.addChild() : best;
  }

  /** A move is decided once one reply wins, or all replies are decided. */
  private static void passProofUp(PuctNode node, PuctNode child) {
    if (child.verdict() > 0
        || (!node.hasUntriedReply() && node.children.stream().allMatch(reply -> reply.decided))) {
      node.decided = true;
      node.value = 1 - Objects.requireNonNull(node.bestChild()).value;
    }
  }

  boolean hasMoves() {
    return root.cells.length > 0;
  }

  /** Tells whether the result is proven, so that more visits change nothing. */
  boolean isDecided() {
    return root.decided;
  }

  boolean isForced() {
    return root.cells.length == 1;
  }

  int visits() {
    return root.visits;
  }

  /** The plies of the longest line. */
  int depth() {
    return depth;
  }

  List<PuctNode> movesBestFirst() {
    List<PuctNode> moves = new ArrayList<>(root.children);
    moves.sort(PuctNode.BEST_FIRST);
    return moves;
  }
}
