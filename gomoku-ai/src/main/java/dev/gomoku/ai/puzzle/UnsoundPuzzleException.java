package dev.gomoku.ai.puzzle;

/** A puzzle breaks one of its promises, or it cannot be shown in time that it keeps them. */
final class UnsoundPuzzleException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  UnsoundPuzzleException(String flaw) {
    super(flaw);
  }
}
