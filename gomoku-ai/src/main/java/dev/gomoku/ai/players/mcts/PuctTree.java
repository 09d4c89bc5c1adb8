package dev.gomoku.ai.players.mcts;

import dev.gomoku.ai.PolicyValueSource;
import dev.gomoku.ai.SearchBoard;
import dev.gomoku.core.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Monte Carlo tree search on a policy and a value, which also passes proofs upwards. */
final class PuctTree {
  private final PolicyValueSource source;
  private final PuctSettings settings;
  private final PuctNode root = new PuctNode(null, -1, 1);
  private final TreeBoard board;
  private int depth;

  PuctTree(
      SearchBoard start,
      PolicyValueSource source,
      PuctSettings settings,
      Set<Cell> excluded,
      Random random) {
    this.source = source;
    this.settings = settings;
    this.board = new TreeBoard(start, root);
    askForPolicy(root, board.allowed(root, excluded));
    for (int i = 0; i < root.priors.length; i++) {
      root.priors[i] *= 1 + settings.noise() * random.nextFloat();
    }
    root.findLikeliestUntried();
  }

  /** Goes down the tree up to {@code most} times, and has the new nodes judged in one batch. */
  void visit(int most) {
    List<PuctLeaf> batch = new ArrayList<>();
    for (int i = 0; i < most && !root.decided; i++) {
      PuctNode node = descend();
      if (node == null) {
        break;
      }
      if (node.decided) {
        backUp(node);
      } else {
        node.addPending(1);
        batch.add(new PuctLeaf(board, node, null));
      }
    }
    ask(batch);
    for (PuctLeaf leaf : batch) {
      leaf.node.addPending(-1);
      leaf.node.findLikeliestUntried();
      backUp(leaf.node);
    }
  }

  /** Returns a new or a decided node; null if the only way leads to one that is in the batch. */
  private @Nullable PuctNode descend() {
    PuctNode node = select(root);
    while (node != null && node.visits > 0 && !node.decided) {
      if (node.cells.length == 0) {
        askForPolicy(node, board.candidates(node));
      }
      node = node.decided ? node : select(node);
    }
    if (node != null && node.visits == 0) {
      depth = Math.max(depth, node.ply);
      SearchBoard position = board.at(node);
      node.decided = position.isOver();
      node.value = node.decided ? 1 - position.winChance() : 0;
    }
    return node;
  }

  /** PUCT: the reply with the highest value plus a bonus for being likely and seldom visited. */
  private @Nullable PuctNode select(PuctNode node) {
    double curiosity = settings.exploration() * Math.sqrt(node.visits + node.pending);
    PuctNode best = null;
    double bestUrge = Double.NEGATIVE_INFINITY;
    if (node.hasUntriedReply()) {
      bestUrge =
          1
              - node.value
              - settings.untriedPenalty()
              + curiosity * node.priors[node.children.size()];
    }
    for (PuctNode child : node.children) {
      double urge =
          child.cautiousValue() + curiosity * child.prior / (1 + child.visits + child.pending);
      if (urge > bestUrge && child.visits > 0 && child.verdict() >= 0) {
        best = child;
        bestUrge = urge;
      }
    }
    return best == null && node.hasUntriedReply() ? node.addChild() : best;
  }

  private void backUp(PuctNode leaf) {
    leaf.visits++;
    double value = leaf.value;
    for (PuctNode child = leaf; child != root; child = child.parent()) {
      PuctNode node = child.parent();
      value = 1 - value;
      node.visits++;
      if (!node.decided) {
        node.value += (value - node.value) / node.visits;
        passProofUp(node, child);
      }
      value = node.decided ? node.value : value;
    }
  }

  /** A move is decided once one reply wins, or all replies are decided. */
  private static void passProofUp(PuctNode node, PuctNode child) {
    if (child.verdict() > 0
        || (child.decided
            && !node.hasUntriedReply()
            && node.children.stream().allMatch(reply -> reply.decided))) {
      node.decided = true;
      node.value = 1 - Objects.requireNonNull(node.bestChild()).value;
    }
  }

  private void askForPolicy(PuctNode node, int[] moves) {
    node.decided = moves.length == 0;
    if (!node.decided) {
      ask(Collections.singletonList(new PuctLeaf(board, node, moves)));
      node.findLikeliestUntried();
    }
  }

  private void ask(List<PuctLeaf> batch) {
    if (!batch.isEmpty()) {
      source.evaluate(Collections.unmodifiableList(batch));
      batch.forEach(PuctLeaf::checkAnswered);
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
