package dev.gomoku.core.live;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.TextLimit;
import java.time.DateTimeException;
import java.time.Instant;

/**
 * An action that a {@link LiveGame} has accepted.
 *
 * @param seat who acted
 * @param action what they did
 * @param time when, to the millisecond
 */
public record LiveEvent(Seat seat, LiveAction action, Instant time) {
  /** Makes an event. */
  public LiveEvent {
    requireNonNull(seat, "seat");
    requireNonNull(action, "action");
    requireNonNull(time, "time");
  }

  @JsonValue
  private JsonFields toJson() {
    return JsonFields.plain()
        .put("seat", seat.name())
        .put("action", action.toString())
        .put("time", time.toString());
  }

  @JsonCreator
  private static LiveEvent fromJson(JsonInput json) {
    return new LiveEvent(
        json.get("seat").constant(Seat.values()),
        LiveAction.parse(json.get("action").text()),
        instant(json.get("time").text()));
  }

  private static Instant instant(String text) {
    try {
      return Instant.parse(text);
    } catch (DateTimeException e) {
      throw new IllegalArgumentException(
          TextLimit.quote(text) + " is not a time such as 2030-01-01T12:00:00Z", e);
    }
  }
}
