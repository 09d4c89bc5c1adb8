package dev.gomoku.arena;

import org.jspecify.annotations.Nullable;

/** A match could not be played, resumed or read. The games stored so far are untouched. */
public final class MatchException extends RuntimeException {
  private static final long serialVersionUID = 1;

  MatchException(String message) {
    super(message);
  }

  MatchException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
