package dev.gomoku.core.opening;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.core.support.JsonInput;

/** One of the two players, who keeps the seat while an opening protocol swaps the sides. */
public enum Seat {
  /** The player who opens, as provisional Black. */
  FIRST,
  /** The other player. */
  SECOND;

  /** Returns the other seat. */
  public Seat opponent() {
    return this == FIRST ? SECOND : FIRST;
  }

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static Seat fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
