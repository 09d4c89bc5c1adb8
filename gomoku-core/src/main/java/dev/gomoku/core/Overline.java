package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.core.support.JsonInput;

/** What a run longer than the winning length means for the side that makes it. */
public enum Overline {
  /** It wins, even with both ends blocked. */
  WINS,
  /** It may be played, and does not win. */
  NO_WIN,
  /** It is a {@link Foul#OVERLINE foul}. */
  FORBIDDEN;

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static Overline fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
