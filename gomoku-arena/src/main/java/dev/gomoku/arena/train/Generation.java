package dev.gomoku.arena.train;

import dev.gomoku.ai.fit.Losses;
import java.nio.file.Path;
import java.util.Locale;

/**
 * One finished round of self-play and fitting. Its figures are from every twentieth of its games,
 * which the fit has not seen. Only a match tells whether the weights are stronger. Immutable.
 */
public final class Generation {
  private final int number;
  private final Path weightsFile;
  private final long moves;
  private final Losses losses;

  Generation(int number, Path weightsFile, long moves, Losses losses) {
    this.number = number;
    this.weightsFile = weightsFile;
    this.moves = moves;
    this.losses = losses;
  }

  /** Returns the number, counting from 1. */
  public int number() {
    return number;
  }

  /** Returns the file of its weights. */
  public Path weightsFile() {
    return weightsFile;
  }

  /** Returns the number of moves in all its games. */
  public long moves() {
    return moves;
  }

  /** Returns the mean cross-entropy of the network's win chance, in nats. */
  public double valueLoss() {
    return losses.valueLoss();
  }

  /** Returns the mean cross-entropy of the search's move under the network's policy, in nats. */
  public double policyLoss() {
    return losses.policyLoss();
  }

  /** Returns how often the policy's first move was the search's, from 0 to 1. */
  public double bestMoveShare() {
    return losses.bestMoveShare();
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "Generation %d: %,d moves, value loss %.4f, policy loss %.4f, best move first %.1f%%",
        number,
        moves,
        valueLoss(),
        policyLoss(),
        100 * bestMoveShare());
  }
}
