package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.core.support.JsonInput;

/** The move that places no stone. */
public enum Pass implements Move {
  /** Gives the turn to the opponent. */
  PASS;

  /** Returns {@code pass}, as in a move list. */
  @Override
  public String toString() {
    return "pass";
  }

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static Pass fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
