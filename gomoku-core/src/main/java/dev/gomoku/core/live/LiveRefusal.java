package dev.gomoku.core.live;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.gomoku.core.Refusal;
import dev.gomoku.core.opening.OpeningRefusal;
import dev.gomoku.core.support.Bundle;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.Phrases;
import java.util.Locale;

/** Why a {@link LiveGame} refuses an action. More may be added. */
public enum LiveRefusal {
  /** The time is earlier than one that the game has been told. */
  TIME_RUNS_BACKWARDS("the time is earlier than one that the game has seen"),
  /** The game has ended, perhaps by a flag that has fallen by now. */
  GAME_OVER(Refusal.GAME_OVER.description()),
  /** It is the other seat's turn. */
  NOT_YOUR_TURN("it is the other seat's turn"),
  /** A stone is due and the action is a decision, or the other way round. */
  WRONG_KIND(OpeningRefusal.WRONG_KIND.description()),
  /** A point is not on the board. */
  OFF_BOARD(Refusal.OFF_BOARD.description()),
  /** A point has a stone. */
  OCCUPIED(Refusal.OCCUPIED.description()),
  /** The move makes a forbidden overline. */
  OVERLINE(Refusal.OVERLINE.description()),
  /** The move makes a forbidden double-four. */
  DOUBLE_FOUR(Refusal.DOUBLE_FOUR.description()),
  /** The move makes a forbidden double-three. */
  DOUBLE_THREE(Refusal.DOUBLE_THREE.description()),
  /** Renju allows no pass within the first three moves. */
  EARLY_PASS(Refusal.EARLY_PASS.description()),
  /** Passing is switched off, and the seat has a legal point. */
  NO_PASSING("this game allows no pass while a point can be played"),
  /** The opening's stone must be nearer to the centre. */
  TOO_FAR_FROM_CENTER(OpeningRefusal.TOO_FAR_FROM_CENTER.description()),
  /** The opening's stone must be further from the centre. */
  TOO_NEAR_CENTER(OpeningRefusal.TOO_NEAR_CENTER.description()),
  /** The number of fifth moves is not one that may be named. */
  NUMBER_OUT_OF_RANGE(OpeningRefusal.NUMBER_OUT_OF_RANGE.description()),
  /** More or fewer fifth moves are offered than are due. */
  WRONG_OFFER_COUNT(OpeningRefusal.WRONG_OFFER_COUNT.description()),
  /** Two fifth moves are the same point, or symmetric. */
  SYMMETRIC_OFFERS(OpeningRefusal.SYMMETRIC_OFFERS.description()),
  /** The fifth move to keep is not among those offered. */
  NOT_OFFERED(OpeningRefusal.NOT_OFFERED.description()),
  /**
   * The seat's own offer of a draw, or either seat's request to take back, is made again before it
   * has its answer.
   */
  ANSWER_PENDING("an offer or a request is waiting for its answer"),
  /** The seat has made this offer or request since the last move. */
  ALREADY_ASKED("the seat has asked that since the last move"),
  /** The opponent has made no such offer or request, or it has lapsed. */
  NOTHING_TO_ANSWER("there is no such offer or request to answer"),
  /** The seat has not moved yet. */
  NOTHING_TO_TAKE_BACK("the seat has no move to take back"),
  /**
   * After thousands of take-backs or pauses, the game takes no more offers, requests or pauses, so
   * that its text stays within the limit.
   */
  TOO_MANY_EVENTS("the game has had too many offers and requests"),
  /** The game is paused. */
  PAUSED("the game is paused"),
  /** The seat has been granted as many take-backs as the game allows. */
  NO_TAKE_BACKS_LEFT("the seat has no take-backs left");

  private final String description;

  LiveRefusal(String description) {
    this.description = description;
  }

  static LiveRefusal of(Refusal reason) {
    return switch (reason) {
      case GAME_OVER -> GAME_OVER;
      case OFF_BOARD -> OFF_BOARD;
      case OCCUPIED -> OCCUPIED;
      case OVERLINE -> OVERLINE;
      case DOUBLE_FOUR -> DOUBLE_FOUR;
      case DOUBLE_THREE -> DOUBLE_THREE;
      case EARLY_PASS -> EARLY_PASS;
    };
  }

  static LiveRefusal of(OpeningRefusal reason) {
    return switch (reason) {
      case FINISHED, WRONG_KIND -> WRONG_KIND;
      case OFF_BOARD -> OFF_BOARD;
      case OCCUPIED -> OCCUPIED;
      case TOO_FAR_FROM_CENTER -> TOO_FAR_FROM_CENTER;
      case TOO_NEAR_CENTER -> TOO_NEAR_CENTER;
      case NUMBER_OUT_OF_RANGE -> NUMBER_OUT_OF_RANGE;
      case WRONG_OFFER_COUNT -> WRONG_OFFER_COUNT;
      case SYMMETRIC_OFFERS -> SYMMETRIC_OFFERS;
      case NOT_OFFERED -> NOT_OFFERED;
    };
  }

  /** Returns the reason as an English clause, such as "the point is occupied". */
  public String description() {
    return description;
  }

  /** Returns a name such as {@code not-your-turn}, for use as a key. */
  public String id() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }

  /** Returns a sentence for the player who was refused, such as "It is not your turn." */
  public String describe(Locale locale) {
    return Bundle.CORE.in(locale).say(Phrases.key("refusal", this));
  }

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static LiveRefusal fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
