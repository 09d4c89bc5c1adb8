package dev.gomoku.core;

/** Text that is not a move, a move list or a set-up. The message names the place and the cause. */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final int offset;

  NotationException(String message, int offset) {
    super(message);
    this.offset = offset;
  }

  /** Returns the index in the text, from 0, at which the fault starts. */
  public int offset() {
    return offset;
  }
}
