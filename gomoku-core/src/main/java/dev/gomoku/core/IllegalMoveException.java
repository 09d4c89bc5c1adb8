package dev.gomoku.core;

/** A refused move. The position or game that refused it is unchanged. */
public final class IllegalMoveException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  // Kept as text because exceptions are serializable and moves are not.
  private final String move;
  private final Refusal reason;

  IllegalMoveException(Move move, Refusal reason) {
    super("cannot play " + move + ": " + reason.description());
    this.move = move.toString();
    this.reason = reason;
  }

  IllegalMoveException(Move move, Refusal reason, int moveNumber) {
    super("cannot play " + move + " as move " + moveNumber + ": " + reason.description());
    this.move = move.toString();
    this.reason = reason;
  }

  /** Returns the move that was refused. */
  public Move move() {
    return Move.parse(move);
  }

  /** Returns why it was refused. */
  public Refusal reason() {
    return reason;
  }
}
