package dev.gomoku.core.opening;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.core.support.Bundle;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.Phrases;
import java.util.Locale;

/** Why an {@link OpeningAction} may not be taken. */
public enum OpeningRefusal {
  /** The opening has ended. */
  FINISHED("the opening is finished"),
  /** The opening waits for another kind of action. */
  WRONG_KIND("another kind of action is due"),
  /** A cell is not on the board. */
  OFF_BOARD("the point is off the board"),
  /** A cell has a stone. */
  OCCUPIED("the point is occupied"),
  /** The stone must be nearer to the centre. */
  TOO_FAR_FROM_CENTER("the point is too far from the centre"),
  /** The stone must be further from the centre. */
  TOO_NEAR_CENTER("the point is too near the centre"),
  /** The number of fifth moves is not one that may be named. */
  NUMBER_OUT_OF_RANGE("the number is out of range"),
  /** More or fewer fifth moves are offered than are due. */
  WRONG_OFFER_COUNT("the number of offers is wrong"),
  /** Two offers are the same point, or symmetric. */
  SYMMETRIC_OFFERS("two offers are the same or symmetric"),
  /** The fifth move to keep is not among the offers. */
  NOT_OFFERED("the point was not offered");

  private final String description;

  OpeningRefusal(String description) {
    this.description = description;
  }

  /** Returns the reason as an English clause, such as "the point was not offered". */
  public String description() {
    return description;
  }

  /** Returns a sentence for a player, such as "The opening is finished." */
  public String describe(Locale locale) {
    return Bundle.CORE.in(locale).say(Phrases.key("refusal", this));
  }

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static OpeningRefusal fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
