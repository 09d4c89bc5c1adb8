package dev.gomoku.core.records;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.text.TypedText;
import dev.gomoku.core.support.EndingWords;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result that a record claims, which its board need not show. Immutable and thread-safe. */
public final class RecordedResult {
  /** Why the record says that the game ended. */
  public enum Reason {
    /** The record does not say. */
    UNSTATED,
    /** The winner made a winning run. */
    RUN,
    /** The loser played a forbidden point. */
    FOUL,
    /** The loser resigned. */
    RESIGNATION,
    /** The loser ran out of time. */
    TIMEOUT,
    /** The loser crashed, made an illegal move or did not play. */
    FORFEIT,
    /** A referee decided. */
    ADJUDICATION,
    /** No cell was empty. */
    FULL_BOARD,
    /** Both sides passed in a row. */
    TWO_PASSES,
    /** The players agreed. */
    AGREEMENT;

    /** Returns the name in lower case with hyphens, as in files and JSON. */
    public String id() {
      return Ascii.toLowerCase(name()).replace('_', '-');
    }

    @JsonValue
    private String toJson() {
      return name();
    }

    @JsonCreator
    private static Reason fromJson(String text) {
      return JsonInput.constant(values(), text);
    }
  }

  private final @Nullable Side winner;
  private final Reason reason;
  private final String detail;

  RecordedResult(@Nullable Side winner, Reason reason, String detail) {
    this.winner = winner;
    this.reason = Objects.requireNonNull(reason, "reason");
    this.detail = TypedText.unixLines(detail);
  }

  /** Returns a win. */
  public static RecordedResult win(Side winner, Reason reason) {
    return new RecordedResult(Objects.requireNonNull(winner, "winner"), reason, "");
  }

  /** Returns a draw. */
  public static RecordedResult draw(Reason reason) {
    return new RecordedResult(null, reason, "");
  }

  /** Returns the result that says what an outcome does. */
  public static RecordedResult of(Outcome outcome) {
    Reason reason =
        switch (outcome.reason()) {
          case RUN -> Reason.RUN;
          case FOUL -> Reason.FOUL;
          case RESIGNATION -> Reason.RESIGNATION;
          case TIMEOUT -> Reason.TIMEOUT;
          case FORFEIT -> Reason.FORFEIT;
          case FULL_BOARD -> Reason.FULL_BOARD;
          case TWO_PASSES -> Reason.TWO_PASSES;
          case AGREEMENT -> Reason.AGREEMENT;
        };
    return new RecordedResult(outcome.winner().orElse(null), reason, "");
  }

  /** Returns this result with the referee's own words; the empty text removes them. */
  public RecordedResult withDetail(String detail) {
    return new RecordedResult(winner, reason, detail);
  }

  /** Returns the side that won; nothing for a draw. */
  public Optional<Side> winner() {
    return Optional.ofNullable(winner);
  }

  /** Returns why the game ended. */
  public Reason reason() {
    return reason;
  }

  /** Returns the referee's own words, if there are any. */
  public Optional<String> detail() {
    return Optional.ofNullable(Strings.emptyToNull(detail));
  }

  /** Returns a heading with no full stop, such as "Black wins by resignation". */
  public String describe(Locale locale) {
    return EndingWords.of(winner(), reason.id(), ImmutableList.of(), locale);
  }

  @JsonValue
  private JsonFields toJson() {
    JsonFields json = JsonFields.versioned().put("reason", checked().reason.id());
    winner().ifPresent(side -> json.put("winner", side.id()));
    detail().ifPresent(text -> json.put("detail", text));
    return json;
  }

  @JsonCreator
  private static RecordedResult fromJson(JsonInput json) {
    return new RecordedResult(
            json.versioned().find("winner").map(side -> side.constant(Side.values())).orElse(null),
            json.get("reason").constant(Reason.values()),
            json.find("detail").map(JsonInput::text).orElse(""))
        .checked();
  }

  /** A record may claim anything, but in JSON a winner that was left out must not make a draw. */
  private RecordedResult checked() {
    boolean fits =
        switch (reason) {
          case RUN, FOUL, RESIGNATION, TIMEOUT, FORFEIT -> winner != null;
          case FULL_BOARD, TWO_PASSES, AGREEMENT -> winner == null;
          case UNSTATED, ADJUDICATION -> true;
        };
    checkArgument(
        fits,
        "an end by %s %s",
        reason.id(),
        winner == null ? "needs a 'winner'" : "is a draw, and has no 'winner'");
    return this;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RecordedResult result
        && winner == result.winner
        && reason == result.reason
        && detail.equals(result.detail);
  }

  @Override
  public int hashCode() {
    return Objects.hash(winner, reason, detail);
  }

  /** Returns the result in English, such as "Black wins (resignation)". */
  @Override
  public String toString() {
    return (winner == null ? "Draw" : winner + " wins")
        + (reason == Reason.UNSTATED ? "" : " (" + reason.id() + ")");
  }
}
