package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.core.support.Bundle;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.Phrases;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a move may not be played. */
public enum Refusal {
  /** The game has ended. */
  GAME_OVER("the game is over", null),
  /** The cell is not on the board. */
  OFF_BOARD("the point is off the board", null),
  /** The cell has a stone. */
  OCCUPIED("the point is occupied", null),
  /** The move makes a forbidden overline. */
  OVERLINE("an overline is forbidden", Foul.OVERLINE),
  /** The move makes a forbidden double-four. */
  DOUBLE_FOUR("a double-four is forbidden", Foul.DOUBLE_FOUR),
  /** The move makes a forbidden double-three. */
  DOUBLE_THREE("a double-three is forbidden", Foul.DOUBLE_THREE),
  /** Renju allows no pass within the first three moves. */
  EARLY_PASS("Renju allows no pass in the first three moves", null);

  private final String description;
  private final @Nullable Foul foul;

  Refusal(String description, @Nullable Foul foul) {
    this.description = description;
    this.foul = foul;
  }

  static Refusal of(Foul foul) {
    return switch (foul) {
      case OVERLINE -> OVERLINE;
      case DOUBLE_FOUR -> DOUBLE_FOUR;
      case DOUBLE_THREE -> DOUBLE_THREE;
    };
  }

  /** Returns the reason as an English clause, such as "the point is occupied". */
  public String description() {
    return description;
  }

  /** Returns the forbidden shape, if that is the reason. */
  public Optional<Foul> foul() {
    return Optional.ofNullable(foul);
  }

  /** Returns a sentence for a player, such as "That point is already taken." */
  public String describe(Locale locale) {
    return Bundle.CORE.in(locale).say(Phrases.key("refusal", this));
  }

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static Refusal fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
