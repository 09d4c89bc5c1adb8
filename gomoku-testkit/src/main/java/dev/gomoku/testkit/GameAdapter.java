package dev.gomoku.testkit;

/**
 * Your game object, as {@link GameContract} drives it. Cells are numbered as in {@link Placement}.
 *
 * <p>Your game refuses a call by changing nothing. It may also throw {@link
 * IllegalArgumentException} or {@link IllegalStateException} then.
 */
public interface GameAdapter {
  /** Whose turn it is, or how the game has ended. */
  enum Status {
    /** The game goes on with Black's move. */
    BLACK_TO_MOVE,
    /** The game goes on with White's move. */
    WHITE_TO_MOVE,
    /** Black has won. */
    BLACK_WON,
    /** White has won. */
    WHITE_WON,
    /** The board is full, and nobody has won. */
    DRAW
  }

  /** Plays for the side to move. The cell may be occupied or off the board, and the game over. */
  void play(int x, int y);

  /** Takes back one move, if there is one. */
  void undo();

  /** Starts again on an empty board. */
  void restart();

  /** Returns what is on a cell of the board: 0 for nothing, 1 for Black, 2 for White. */
  int stoneAt(int x, int y);

  /** Returns whose turn it is, or how the game has ended. */
  Status status();
}
