package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonKey;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.TextLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The dimensions of a board, 3 to 26 cells a side.
 *
 * @param width the number of columns
 * @param height the number of rows
 */
public record BoardSize(int width, int height) {
  /** The fewest cells that a side of a board can have. */
  public static final int MIN_SIDE = 3;

  /** The most cells that a side of a board can have: one for each letter. */
  public static final int MAX_SIDE = 26;

  /** The usual board, 15 x 15. */
  public static final BoardSize DEFAULT = new BoardSize(15, 15);

  /**
   * Makes a size.
   *
   * @throws IllegalArgumentException if a side is not from 3 to 26
   */
  public BoardSize {
    if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "a board has 3 to 26 cells a side, not " + width + "x" + height);
    }
  }

  /**
   * Returns the size of a square board.
   *
   * @throws IllegalArgumentException if the side is not from 3 to 26
   */
  public static BoardSize square(int side) {
    return new BoardSize(side, side);
  }

  /**
   * Reads {@code 15}, or {@code 15x20} with the width first.
   *
   * @throws IllegalArgumentException if the text is not a size that a board can have
   */
  @JsonCreator
  public static BoardSize parse(String text) {
    TextLimit.check(text.length(), "the board size");
    List<@Nullable Integer> sides = new ArrayList<>();
    for (String side : Splitter.on(CharMatcher.anyOf("xX×")).trimResults().limit(2).split(text)) {
      sides.add(side.startsWith("-") ? null : Ints.tryParse(side));
    }
    Integer width = sides.get(0);
    Integer height = sides.get(sides.size() - 1);
    if (width == null || height == null) {
      throw new IllegalArgumentException(
          TextLimit.quote(text) + " is not a board size such as 15 or 15x20");
    }
    return new BoardSize(width, height);
  }

  /**
   * As {@link #parse}, under the name by which Spring converts a request parameter.
   *
   * @throws IllegalArgumentException if {@code parse} does
   */
  public static BoardSize valueOf(String text) {
    return parse(text);
  }

  /** Returns the number of cells. */
  public int area() {
    return width * height;
  }

  /** Tells whether the width equals the height. */
  public boolean isSquare() {
    return width == height;
  }

  /** Tells whether the cell is on a board of this size. */
  public boolean contains(Cell cell) {
    return cell.x() < width && cell.y() < height;
  }

  /**
   * Tells whether column {@code x} and row {@code y}, which may be any numbers, are on the board.
   */
  public boolean contains(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  /** Returns the cell in column {@code x} and row {@code y}; nothing if that is off the board. */
  public Optional<Cell> cellAt(int x, int y) {
    return contains(x, y) ? Optional.of(Cell.of(x, y)) : Optional.empty();
  }

  /** Returns the middle cell; on an even side, the one right of or below the middle. */
  public Cell center() {
    return Cell.of(width / 2, (height - 1) / 2);
  }

  /** Returns every cell, in sorted order. */
  public List<Cell> cells() {
    return LineLayout.of(this).cells();
  }

  @JsonValue
  private JsonFields toJson() {
    return JsonFields.plain().put("width", width).put("height", height).put("square", isSquare());
  }

  @JsonCreator
  private static BoardSize fromJson(JsonInput json) {
    BoardSize size = new BoardSize(json.get("width").number(), json.get("height").number());
    json.checkFlag("square", size.isSquare());
    return size;
  }

  /** Returns the text that {@link #parse} reads, such as {@code 15x15}. */
  @JsonKey
  @Override
  public String toString() {
    return width + "x" + height;
  }
}
