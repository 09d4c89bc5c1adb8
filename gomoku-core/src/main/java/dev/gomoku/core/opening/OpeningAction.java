package dev.gomoku.core.opening;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonKey;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import java.util.List;
import java.util.Objects;

/**
 * One thing that a player does in an {@link Opening}. Each is immutable, and prints as a short text
 * that {@link #parse} reads.
 */
public sealed interface OpeningAction {

  /**
   * Reads {@code h8}, {@code black}, {@code white}, {@code number 3}, {@code offer g7 g9}, {@code
   * keep g7}, {@code add-two} or {@code offer-ten}, in any letter case.
   *
   * @throws IllegalArgumentException if the text is none of these
   */
  static OpeningAction parse(String text) {
    return OpeningActionParser.parse(text);
  }

  @JsonCreator
  private static OpeningAction fromText(String text) {
    return OpeningJson.named(text);
  }

  @JsonCreator
  private static OpeningAction fromJson(JsonInput json) {
    return OpeningJson.action(json, OpeningAction.class);
  }

  /**
   * Places the next stone, whose colour is that of the side to move, whoever places it.
   *
   * @param cell where the stone goes
   */
  record Place(Cell cell) implements OpeningAction {
    /** Makes the action. */
    public Place {
      Objects.requireNonNull(cell, "cell");
    }

    @JsonValue
    private JsonFields toJson() {
      return JsonFields.plain().with(OpeningJson.CELL, cell);
    }

    @JsonCreator
    private static Place fromJson(JsonInput json) {
      return OpeningJson.action(json, Place.class);
    }

    @JsonKey
    @Override
    public String toString() {
      return cell.toString();
    }
  }

  /**
   * Takes a side, which is a swap if the player held the other one.
   *
   * @param side the side that the acting player holds from now on
   */
  record ChooseSide(Side side) implements OpeningAction {
    /** Makes the action. */
    public ChooseSide {
      Objects.requireNonNull(side, "side");
    }

    @JsonValue
    private JsonFields toJson() {
      return JsonFields.plain().put(OpeningJson.SIDE, side.name());
    }

    @JsonCreator
    private static ChooseSide fromJson(JsonInput json) {
      return OpeningJson.action(json, ChooseSide.class);
    }

    @JsonKey
    @Override
    public String toString() {
      return side.id();
    }
  }

  /**
   * Names how many fifth moves Black will have to offer.
   *
   * @param number the number of fifth moves
   */
  record NameNumber(int number) implements OpeningAction {
    @JsonValue
    private JsonFields toJson() {
      return JsonFields.plain().put(OpeningJson.NUMBER, number);
    }

    @JsonCreator
    private static NameNumber fromJson(JsonInput json) {
      return OpeningJson.action(json, NameNumber.class);
    }

    @JsonKey
    @Override
    public String toString() {
      return "number " + number;
    }
  }

  /**
   * Offers fifth moves, of which White will keep one.
   *
   * @param cells all the fifth moves
   */
  record Offer(List<Cell> cells) implements OpeningAction {
    /** Makes the action from a copy of the cells. */
    public Offer {
      cells = ImmutableList.copyOf(cells);
    }

    @JsonValue
    private JsonFields toJson() {
      return JsonFields.plain().put(OpeningJson.CELLS, cells);
    }

    @JsonCreator
    private static Offer fromJson(JsonInput json) {
      return OpeningJson.action(json, Offer.class);
    }

    @JsonKey
    @Override
    public String toString() {
      return ("offer " + Notation.formatMoves(cells)).trim();
    }
  }

  /**
   * Keeps one of the offered fifth moves, which is then played.
   *
   * @param cell the offer to keep
   */
  record Keep(Cell cell) implements OpeningAction {
    /** Makes the action. */
    public Keep {
      Objects.requireNonNull(cell, "cell");
    }

    @JsonValue
    private JsonFields toJson() {
      return JsonFields.plain().with(OpeningJson.CELL, cell).put(OpeningJson.KEPT, true);
    }

    @JsonCreator
    private static Keep fromJson(JsonInput json) {
      return OpeningJson.action(json, Keep.class);
    }

    @JsonKey
    @Override
    public String toString() {
      return "keep " + cell;
    }
  }

  /** What a player may do instead of choosing a side. */
  enum Branch implements OpeningAction {
    /** Swap2: go on to place moves 4 and 5, and leave the choice to the other player. */
    ADD_TWO,
    /** Taraguchi-10: stay Black, and go on to offer ten fifth moves. */
    OFFER_TEN;

    @Override
    public String toString() {
      return this == ADD_TWO ? "add-two" : "offer-ten";
    }

    @JsonValue
    private String toJson() {
      return name();
    }

    @JsonCreator
    private static Branch fromJson(String text) {
      return JsonInput.constant(values(), text);
    }
  }
}
