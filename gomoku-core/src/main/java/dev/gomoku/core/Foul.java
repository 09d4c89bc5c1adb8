package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.core.support.Bundle;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.Phrases;
import java.util.Locale;

/** A shape that rules can forbid. A move that makes several is named for the first listed here. */
public enum Foul {
  /** A run of six or more. */
  OVERLINE("overline"),
  /** Two fours made by one stone, in one line or two. */
  DOUBLE_FOUR("double-four"),
  /** Two threes made by one stone, each of which a permitted move turns into a straight four. */
  DOUBLE_THREE("double-three");

  private final String id;

  Foul(String id) {
    this.id = id;
  }

  /** Returns the name used in text and JSON, such as {@code double-three}. */
  public String id() {
    return id;
  }

  /** Returns the name in a language, such as "double-three". */
  public String describe(Locale locale) {
    return Bundle.CORE.in(locale).say(Phrases.key("foul", this));
  }

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static Foul fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
