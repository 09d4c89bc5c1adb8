package dev.gomoku.ai.players.mcts;

import dev.gomoku.ai.PolicyValueSource;
import dev.gomoku.ai.SearchBoard;
import org.jspecify.annotations.Nullable;

/** A question to the source about one node. It checks the answers, and writes them to the node. */
final class PuctLeaf implements PolicyValueSource.Leaf {
  /** Priors whose sum is this near to 1 are taken as they are. */
  private static final double TOLERANCE = 1e-3;

  final PuctNode node;
  private final TreeBoard board;
  private final boolean needsPolicy;
  private int @Nullable [] moves;
  private boolean answered;

  /** Asks for the policy over the moves or, if they are null, for the value. */
  PuctLeaf(TreeBoard board, PuctNode node, int @Nullable [] moves) {
    this.board = board;
    this.node = node;
    this.moves = moves;
    this.needsPolicy = moves != null;
  }

  @Override
  public SearchBoard board() {
    return board.at(node);
  }

  @Override
  public int[] moves() {
    if (moves == null) {
      moves = board.candidates(node);
    }
    return moves;
  }

  @Override
  public boolean needsPolicy() {
    return needsPolicy;
  }

  @Override
  public void setPolicy(float[] weights) {
    if (weights.length != moves().length) {
      throw new IllegalArgumentException(
          "the policy needs a weight for each of the "
              + moves().length
              + " moves, but has "
              + weights.length);
    }
    double sum = 0;
    for (float weight : weights) {
      if (!(weight >= 0 && weight < Float.POSITIVE_INFINITY)) {
        throw new IllegalArgumentException(
            "a policy's weights are finite and at least 0, not " + weight);
      }
      sum += weight;
    }
    float[] priors = weights.clone();
    for (int i = 0; i < priors.length && Math.abs(sum - 1) > TOLERANCE; i++) {
      priors[i] = (float) (sum == 0 ? 1.0 / priors.length : priors[i] / sum);
    }
    node.cells = moves().clone();
    node.priors = priors;
    answered |= needsPolicy;
  }

  @Override
  public void setWinChance(double chance) {
    if (!(chance >= 0 && chance <= 1)) {
      throw new IllegalArgumentException("a win chance is from 0 to 1, not " + chance);
    }
    judge(1 - chance, false);
  }

  @Override
  public void setProven(boolean sideToMoveWins) {
    judge(sideToMoveWins ? 0 : 1, true);
  }

  private void judge(double value, boolean proven) {
    if (!needsPolicy) {
      node.value = value;
      node.decided = proven;
      answered = true;
    }
  }

  void checkAnswered() {
    if (!answered) {
      throw new IllegalStateException(
          "the source set no " + (needsPolicy ? "policy" : "win chance") + " for a leaf");
    }
  }
}
