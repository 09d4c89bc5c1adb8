package dev.gomoku.core.opening;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.core.support.JsonInput;

/** What an {@link Opening} waits for. */
public enum OpeningTask {
  /** An {@link OpeningAction.Place}, on one of {@link Opening#cells}. */
  PLACE,
  /** An {@link OpeningAction.ChooseSide}, or a branch that {@link Opening#choices} lists. */
  CHOOSE_SIDE,
  /** An {@link OpeningAction.NameNumber} that {@link Opening#choices} lists. */
  NAME_NUMBER,
  /** An {@link OpeningAction.Offer} of {@link Opening#offerCount} of {@link Opening#cells}. */
  OFFER,
  /** An {@link OpeningAction.Keep} of one of {@link Opening#cells}, which are the offers. */
  KEEP,
  /** Nothing: the sides are settled, and ordinary play goes on from {@link Opening#game}. */
  FINISHED;

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static OpeningTask fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
