package dev.gomoku.core.picture.scene;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.Printable;

/** Fits a text on a point, in a colour that shows there. */
public final class Labels {
  private static final int MOST_CHARACTERS = 6;
  private static final double TALLEST = 0.42;
  private static final double WIDEST = 0.76;
  private static final double TALLEST_ON_A_TAG = 0.32;
  private static final double WIDEST_ON_A_TAG = 0.68;
  private static final int TAG = 0xF1DBA9;
  private static final int FIRST_WIDE_SCRIPT = 0x1100;

  private Labels() {}

  static Figure onStone(Cell cell, String text, Side side) {
    String fitted = cut(text);
    return new Figure.Text(
        cell, fitted, heightOf(fitted), side, inkOn(side == Side.BLACK ? 0 : 0xFFFFFF));
  }

  static Figure onColor(Cell cell, String text, int rgb) {
    String fitted = cut(text);
    return new Figure.Text(cell, fitted, heightOf(fitted), null, inkOn(rgb));
  }

  /** Returns small letters for an empty point, to be drawn on their {@link #tag}. */
  static Figure onTag(Cell cell, String text) {
    String fitted = cut(text);
    return new Figure.Text(cell, fitted, heightOnTag(fitted), null, inkOn(TAG));
  }

  /** Returns a box just large enough to keep the grid out of a text, and unlike any stone. */
  static Figure tag(Cell cell, String text) {
    return box(cell, text, 0, TAG);
  }

  /** Returns what shows as a frame once the {@link #tag} is drawn over it. */
  static Figure frame(Cell cell, String text, int rgb) {
    return box(cell, text, 0.07, rgb);
  }

  private static Figure box(Cell cell, String text, double extra, int rgb) {
    String fitted = cut(text);
    double width = Math.max(0.34, heightOnTag(fitted) * emsOf(fitted) + 0.06);
    return MarkFigures.box(cell, width + extra, 0.38 + extra, rgb);
  }

  /** Returns an ARGB colour for lines and text that shows on an RGB one. */
  public static int inkOn(int rgb) {
    double lightness = 0.3 * (rgb >> 16 & 0xff) + 0.59 * (rgb >> 8 & 0xff) + 0.11 * (rgb & 0xff);
    return lightness < 0.48 * 255 ? 0xFFEEF2F0 : 0xFF2E1D0C;
  }

  private static String cut(String text) {
    String line = Printable.oneLine(text).trim();
    return line.codePointCount(0, line.length()) <= MOST_CHARACTERS
        ? line
        : line.substring(0, line.offsetByCodePoints(0, MOST_CHARACTERS - 1)) + "…";
  }

  private static double heightOf(String text) {
    return Math.min(TALLEST, WIDEST / emsOf(text));
  }

  private static double heightOnTag(String text) {
    return Math.min(TALLEST_ON_A_TAG, WIDEST_ON_A_TAG / emsOf(text));
  }

  /** An estimate, since whoever shows an SVG chooses its font. */
  private static double emsOf(String text) {
    return text.codePoints()
        .mapToDouble(c -> c >= FIRST_WIDE_SCRIPT || "%@MWmw".indexOf(c) >= 0 ? 1 : 0.72)
        .sum();
  }
}
