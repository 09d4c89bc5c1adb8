package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.support.EndingWords;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a game ended: who won, why, and along which cells. */
public final class Outcome {
  /** Why a game ended. */
  public enum Reason {
    /** The winner made a winning run: a five, under the usual rules. */
    RUN,
    /** The loser played a forbidden point before a referee. */
    FOUL,
    /** The loser resigned. */
    RESIGNATION,
    /** A draw: no cell is empty. */
    FULL_BOARD,
    /** A draw: both sides passed in a row. */
    TWO_PASSES,
    /** A draw that the players agreed on. */
    AGREEMENT,
    /** The loser ran out of time. */
    TIMEOUT,
    /** The loser lost by a referee's decision, as for leaving the table. */
    FORFEIT;

    /** Returns a name such as {@code full-board}, as in JSON. */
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
  private final List<Cell> cells;

  private Outcome(@Nullable Side winner, Reason reason, List<Cell> cells) {
    this.winner = winner;
    this.reason = reason;
    this.cells = ImmutableList.copyOf(cells);
  }

  static Outcome win(Side winner, Reason reason, List<Cell> cells) {
    return new Outcome(winner, reason, cells);
  }

  static Outcome draw(Reason reason) {
    return new Outcome(null, reason, ImmutableList.of());
  }

  /** Returns the side that won; nothing for a draw. */
  public Optional<Side> winner() {
    return Optional.ofNullable(winner);
  }

  /** Returns why the game ended. */
  public Reason reason() {
    return reason;
  }

  /** Returns the cells of the winning runs in sorted order, or the foul's cell, or else none. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns a heading with no full stop, such as "Black wins with d8 e8 f8 g8 h8". */
  public String describe(Locale locale) {
    return EndingWords.of(winner(), reason.id() + (cells.isEmpty() ? "" : "-at"), cells, locale);
  }

  @JsonValue
  private JsonFields toJson() {
    return JsonForms.putOutcome(JsonFields.versioned(), this);
  }

  @JsonCreator
  private static Outcome fromJson(JsonInput json) {
    return JsonForms.outcome(json.versioned());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outcome outcome
        && winner == outcome.winner
        && reason == outcome.reason
        && cells.equals(outcome.cells);
  }

  @Override
  public int hashCode() {
    return Objects.hash(winner, reason, cells);
  }

  /** Returns the outcome in English, such as "Black wins with d8 e8 f8 g8 h8". */
  @Override
  public String toString() {
    return switch (reason) {
      case RUN -> winner + " wins with " + Notation.formatMoves(cells);
      case FOUL -> winner + " wins by the opponent's foul at " + Notation.formatMoves(cells);
      case RESIGNATION -> winner + " wins by resignation";
      case TIMEOUT -> winner + " wins on time";
      case FORFEIT -> winner + " wins by forfeit";
      case FULL_BOARD -> "Draw: the board is full";
      case TWO_PASSES -> "Draw: both sides passed";
      case AGREEMENT -> "Draw by agreement";
    };
  }
}
