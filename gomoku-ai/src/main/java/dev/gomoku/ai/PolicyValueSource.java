package dev.gomoku.ai;

import java.util.List;

/**
 * What {@code mcts} asks about positions: how good each is, and which moves are likely. {@link
 * Strategies#mcts} searches with one. A strategy makes one call at a time, and closes its source.
 *
 * <pre>{@code
 * PolicyValueSource even = batch -> batch.forEach(leaf -> {
 *   float[] weights = new float[leaf.moves().length];
 *   Arrays.fill(weights, 1);
 *   leaf.setPolicy(weights);
 *   leaf.setWinChance(0.5);
 * });
 * }</pre>
 */
@FunctionalInterface
public interface PolicyValueSource extends AutoCloseable {
  /** A position that is not over, and the place for the answers. It is valid during one call. */
  interface Leaf {
    /**
     * Returns the board in this position. The leaves of a batch share it, so read it before you
     * turn to the next leaf.
     */
    SearchBoard board();

    /** Returns the cells that the search will try, numbered as on the board. Do not change them. */
    int[] moves();

    /**
     * Gives a weight to each of the {@link #moves}, in their order. They need not sum to 1.
     *
     * @throws IllegalArgumentException if their number differs, or one is negative or not finite
     */
    void setPolicy(float[] weights);

    /**
     * Gives the expected result for the side to move, with a draw as half.
     *
     * @throws IllegalArgumentException if it is not from 0 to 1
     */
    void setWinChance(double chance);

    /** Gives a result that is proven, so that the search looks no further here. */
    void setProven(boolean sideToMoveWins);

    /**
     * Tells whether the policy is wanted now, and no value. Otherwise the value is wanted, and a
     * source that leaves out the policy is asked for it if the search comes back. A source that
     * always gives both can ignore this.
     */
    boolean needsPolicy();
  }

  /** Sets the policy and the win chance of each of 1 to {@link #batchSize} leaves. */
  void evaluate(List<Leaf> batch);

  /**
   * Returns the most leaves that one call should get; 1 unless overridden. Larger batches suit a
   * GPU, and make the search a little less selective.
   */
  default int batchSize() {
    return 1;
  }

  /** Releases what the source holds. */
  @Override
  default void close() {}

  /** Returns the engine's network, on which the strategy named {@code mcts} plays. */
  static PolicyValueSource builtIn() {
    return BuiltInSource.INSTANCE;
  }
}
