package dev.gomoku.arena.fit;

/** How far a model is off, as means over the positions that it was shown; 0 if there were none. */
public final class Losses {
  private long positions;
  private double valueLoss;
  private long moves;
  private double policyLoss;
  private long bestMovesFound;

  Losses() {}

  void addValue(double chance, double target) {
    positions++;
    valueLoss -= target * Math.log(chance) + (1 - target) * Math.log(1 - chance);
  }

  void addMove(double chanceOfBest, boolean found) {
    moves++;
    policyLoss -= Math.log(chanceOfBest);
    bestMovesFound += found ? 1 : 0;
  }

  public long positions() {
    return positions;
  }

  /** The cross-entropy of the win chance, in nats. */
  public double valueLoss() {
    return valueLoss / Math.max(1, positions);
  }

  /** The cross-entropy of the best move, in nats. */
  public double policyLoss() {
    return policyLoss / Math.max(1, moves);
  }

  /** How often the policy's first move was the search's. */
  public double bestMoveShare() {
    return (double) bestMovesFound / Math.max(1, moves);
  }
}
