package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonKey;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;

/**
 * A point of a board, and the move that puts a stone on it. It prints as {@code h8}: a1 is at the
 * bottom left, and the letter i is used. Cells sort by column, then by row.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the bottom
 */
public record Cell(int x, int y) implements Move, Comparable<Cell> {
  private static final Cell[] ALL = new Cell[BoardSize.MAX_SIDE * BoardSize.MAX_SIDE];

  static {
    for (int i = 0; i < ALL.length; i++) {
      ALL[i] = new Cell(i % BoardSize.MAX_SIDE, i / BoardSize.MAX_SIDE);
    }
  }

  /**
   * Makes a cell; {@link #of} does so without allocating.
   *
   * @throws IllegalArgumentException if no board has such a cell
   */
  public Cell {
    checkRange(x, y);
  }

  /**
   * Returns the cell in column {@code x} and row {@code y}, both from 0 at the bottom left.
   *
   * @throws IllegalArgumentException if no board has such a cell
   */
  public static Cell of(int x, int y) {
    checkRange(x, y);
    return ALL[y * BoardSize.MAX_SIDE + x];
  }

  /**
   * Reads a cell such as {@code h8}, in any letter case.
   *
   * @throws NotationException if the text is not exactly one cell
   */
  @JsonCreator
  public static Cell parse(String text) {
    if (Move.parse(text) instanceof Cell cell) {
      return cell;
    }
    throw new NotationException("expected a cell such as h8, but found a pass", 0);
  }

  /**
   * As {@link #parse}, under the name by which Spring converts a request parameter.
   *
   * @throws IllegalArgumentException if {@code parse} does
   */
  public static Cell valueOf(String text) {
    return parse(text);
  }

  @JsonValue
  private JsonFields toJson() {
    return JsonFields.plain().put("x", x).put("y", y);
  }

  @JsonCreator
  static Cell fromJson(JsonInput json) {
    return of(json.get("x").number(), json.get("y").number());
  }

  private static void checkRange(int x, int y) {
    if (x < 0 || y < 0 || x >= BoardSize.MAX_SIDE || y >= BoardSize.MAX_SIDE) {
      throw new IllegalArgumentException(
          "no board has a cell at x=" + x + ", y=" + y + ": both run from 0 to 25");
    }
  }

  @Override
  public int compareTo(Cell other) {
    return x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
  }

  @JsonKey
  @Override
  public String toString() {
    return (char) ('a' + x) + Integer.toString(y + 1);
  }
}
