package dev.gomoku.core.opening;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.NotationException;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningAction.Branch;
import dev.gomoku.core.opening.OpeningAction.ChooseSide;
import dev.gomoku.core.opening.OpeningAction.Keep;
import dev.gomoku.core.opening.OpeningAction.NameNumber;
import dev.gomoku.core.opening.OpeningAction.Offer;
import dev.gomoku.core.opening.OpeningAction.Place;
import dev.gomoku.core.support.TextLimit;
import java.util.List;

/** Reads the text of an {@link OpeningAction}. */
final class OpeningActionParser {

  private OpeningActionParser() {}

  static OpeningAction parse(String text) {
    TextLimit.checkAction(text);
    String action = Ascii.toLowerCase(text.trim());
    List<OpeningAction> singleWords =
        ImmutableList.of(
            new ChooseSide(Side.BLACK),
            new ChooseSide(Side.WHITE),
            Branch.ADD_TWO,
            Branch.OFFER_TEN);
    for (OpeningAction word : singleWords) {
      if (word.toString().equals(action)) {
        return word;
      }
    }
    List<String> words =
        Splitter.on(CharMatcher.whitespace()).trimResults().limit(2).splitToList(action);
    String rest = words.size() == 2 ? words.get(1) : "";
    try {
      return switch (words.get(0)) {
        case "number" -> new NameNumber(Integer.parseInt(rest));
        case "offer" -> new Offer(cells(rest));
        case "keep" -> new Keep(Cell.parse(rest));
        default -> new Place(Cell.parse(action));
      };
    } catch (NotationException | NumberFormatException e) {
      throw new IllegalArgumentException(
          TextLimit.quote(text)
              + " is not an opening action such as h8, black, white, number 3, offer g7 g9,"
              + " keep g7, add-two or offer-ten",
          e);
    }
  }

  private static List<Cell> cells(String text) {
    ImmutableList.Builder<Cell> cells = ImmutableList.builder();
    for (Move move : Notation.parseMoves(text)) {
      // Refuses a pass.
      cells.add(Cell.parse(move.toString()));
    }
    return cells.build();
  }
}
