package dev.gomoku.core.records;

import java.io.IOException;

/**
 * Input that cannot be read as a record, or a record that a format cannot hold. The message is one
 * line that names the place and the cause.
 */
public final class RecordException extends IOException {
  private static final long serialVersionUID = 1;

  // The origin is kept in parts because exceptions are serializable.
  private final String source;
  private final int game;
  private final int line;
  private final String problem;

  RecordException(Origin origin, String problem) {
    super(origin.describe(problem));
    this.source = origin.source();
    this.game = origin.game().orElse(0);
    this.line = origin.line().orElse(0);
    this.problem = problem;
  }

  /** Returns where the fault is. */
  public Origin origin() {
    return new Origin(source, game, line);
  }

  /** Returns the cause in English, without the origin. */
  public String problem() {
    return problem;
  }
}
