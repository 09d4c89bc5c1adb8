package dev.gomoku.ai.engine.evaluation;

/** Scores the positions of one board in a search. Each call comes after the change it names. */
public interface Evaluation {
  /** A {@link #doubt} of so many steps stands for a fall that is e times as large. */
  int STEPS_PER_LOG_DOUBT = 32;

  /** No {@link #doubt} is further from zero. */
  int MOST_DOUBT = 64;

  /** Starts from the position that the board has been set up with. */
  default void reset() {}

  /** The cell is {@code Grid.NO_CELL} for a pass. */
  default void made(int cell) {}

  default void undone(int cell) {}

  /** Returns the score for the side to move. */
  int score();

  /**
   * Directly after {@link #score}: how far a search is expected to end below that score, on a
   * logarithmic scale. It is 0 for a fall of 100 points, or if nothing is known.
   */
  default int doubt() {
    return 0;
  }

  /** As {@link #score}, but the same by whatever moves the position came about. */
  default int scoreOfPosition() {
    return score();
  }

  /** Ranks the first {@code count} of some empty cells as moves, the likelier the higher. */
  void rank(int[] moves, int count, int[] ranks);

  /** Tells whether the score depends on the position alone, and costs more than looking it up. */
  default boolean isWorthCaching() {
    return false;
  }

  /** Says that nothing else reads the board's {@code value}, which takes time to keep up. */
  default void ownBoard() {}

  /** Tells whether the ranks are the network's policy, which the search can rely on further. */
  default boolean ranksByNetwork() {
    return false;
  }

  /** Tells whether a call takes well under a microsecond, so that the clock need seldom be read. */
  default boolean isQuick() {
    return true;
  }
}
