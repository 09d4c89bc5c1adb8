package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.TextLimit;
import java.util.List;

/** What a side does on its turn: a {@link Cell} to put a stone on, or {@link Pass#PASS}. */
public sealed interface Move permits Cell, Pass {

  /**
   * Reads one move, such as {@code h8} or {@code pass}, in any letter case.
   *
   * @throws NotationException if the text is not exactly one move
   */
  @JsonCreator
  static Move parse(String text) {
    if (text.length() > TextLimit.LONGEST) {
      throw new NotationException("the move is longer than the limit of 1 MB", 0);
    }
    List<Move> moves = Notation.parseMoves(text);
    if (moves.size() != 1) {
      throw new NotationException("expected one move such as h8, but found " + moves.size(), 0);
    }
    return moves.get(0);
  }

  @JsonCreator
  private static Move fromJson(JsonInput json) {
    return Cell.fromJson(json);
  }
}
