package dev.gomoku.cli;

/** What the process tells its caller. */
final class ExitStatus {
  static final int DONE = 0;

  /** Some input was bad, or the work failed for a reason outside the command line. */
  static final int BAD_INPUT = 1;

  static final int WRONG_USAGE = 2;

  private ExitStatus() {}
}
