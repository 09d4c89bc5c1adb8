package dev.gomoku.core.records;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A warning about a record, or something that was assumed in order to read it. Immutable and
 * thread-safe.
 */
public final class Notice {
  /** What a notice is about. More kinds may be added. */
  public enum Kind {
    /** A move cannot be played, so the game stops before it. */
    ILLEGAL_MOVE(false),
    /** Moves follow the end of the game. */
    MOVES_AFTER_END(false),
    /** The record claims a run, a full board or two passes, and the board does not show it. */
    RESULT_NOT_SHOWN(false),
    /** The record claims one result and the board shows another. */
    RESULT_CONTRADICTED(false),
    /** A part of the input was not used. */
    SKIPPED(false),
    /** The input is damaged, and was read as far as it can be. */
    DAMAGED(false),
    /** The format written cannot hold a part of the record. */
    DROPPED(false),
    /** The rules were assumed, or an option replaced the file's. */
    RULES(true),
    /** The board's size was assumed, or an option replaced the file's. */
    SIZE(true),
    /** Nothing states the encoding, so it was detected. */
    CHARSET(true),
    /** The direction of the rows was assumed. */
    ROWS(true),
    /** The result was inferred. */
    RESULT(true),
    /** Several lines were taken for one game, or a sign for a change of colour. */
    LAYOUT(true),
    /** The side to move was assumed. */
    TURN(true);

    private final boolean assumption;

    Kind(boolean assumption) {
      this.assumption = assumption;
    }

    /** Tells whether this is an assumption rather than a warning. */
    public boolean isAssumption() {
      return assumption;
    }
  }

  private final Kind kind;
  private final Origin origin;
  private final String message;

  Notice(Kind kind, Origin origin, String message) {
    this.kind = kind;
    this.origin = origin;
    this.message = message;
  }

  /** Returns what this is about. */
  public Kind kind() {
    return kind;
  }

  /** Returns where it applies, which is blank for a record that was not read from anywhere. */
  public Origin origin() {
    return origin;
  }

  /** Returns one line of English, without the origin. */
  public String message() {
    return message;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Notice notice
        && kind == notice.kind
        && origin.equals(notice.origin)
        && message.equals(notice.message);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, origin, message);
  }

  /** Returns the origin and the message. */
  @Override
  public String toString() {
    return origin.describe(message);
  }
}
