package dev.gomoku.core.records;

import java.io.IOException;

/**
 * Input that cannot be read as a record, or a record that a format cannot hold. The message is one
 * line that names the place and the cause.
 */
public final class RecordException extends IOException {
  private static final long serialVersionUID = 1;

  // The place is kept in parts because exceptions are serializable.
  private final String source;
  private final int game;
  private final int line;
  private final String problem;

  RecordException(Place place, String problem) {
    super(place.describe(problem));
    this.source = place.source();
    this.game = place.game().orElse(0);
    this.line = place.line().orElse(0);
    this.problem = problem;
  }

  /** Returns where the fault is. */
  public Place place() {
    return new Place(source, game, line);
  }

  /** Returns the cause in English, without the place. */
  public String problem() {
    return problem;
  }
}
