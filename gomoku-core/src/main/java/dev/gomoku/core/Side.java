package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.core.support.Bundle;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.Phrases;
import java.util.Locale;

/** A colour of stones. It is not a player: opening protocols swap the players' sides. */
public enum Side {
  /** The side that moves first. */
  BLACK,
  /** The side that moves second. */
  WHITE;

  /** Returns the other side. */
  public Side opponent() {
    return this == BLACK ? WHITE : BLACK;
  }

  /** Returns {@code black} or {@code white}, as in set-ups and JSON. */
  public String id() {
    return this == BLACK ? "black" : "white";
  }

  /** Returns {@code Black} or {@code White}. */
  @Override
  public String toString() {
    return this == BLACK ? "Black" : "White";
  }

  /** Returns the name in a language, such as "Black". */
  public String describe(Locale locale) {
    return Bundle.CORE.in(locale).say(Phrases.key("side", this));
  }

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static Side fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
