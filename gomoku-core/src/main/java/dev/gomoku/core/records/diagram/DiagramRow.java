package dev.gomoku.core.records.diagram;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of a diagram.
 *
 * @param number the row's number, or {@link #UNNUMBERED}
 * @param points a sign for each point, without spaces, borders or brackets
 * @param last the sign of the stone that is marked as the last move; empty if there is none
 */
record DiagramRow(int number, String points, String last) {
  static final int UNNUMBERED = -1;
  static final char FORBIDDEN = '!';

  /** mintaka draws a double three, a double four and an overline by these. */
  static final CharMatcher FOUL_DIGIT = CharMatcher.anyOf("346");

  static final CharMatcher BLACK = CharMatcher.anyOf("x●⚫");
  static final CharMatcher WHITE = CharMatcher.anyOf("o○◯〇⚪");
  static final CharMatcher STONE = BLACK.or(WHITE);

  private static final CharMatcher DOT = CharMatcher.anyOf("._+·・");
  private static final CharMatcher BOX = CharMatcher.inRange('\u2500', '\u257F');
  private static final CharMatcher DASH = CharMatcher.anyOf("-─━═");
  private static final CharMatcher UPRIGHT = CharMatcher.anyOf("│┃║");
  private static final CharMatcher CORNER = BOX.or(CharMatcher.is('+'));
  private static final CharMatcher SPACING =
      CharMatcher.whitespace().or(CharMatcher.anyOf("|,;\uFE0F")).precomputed();

  static final CharMatcher KNOWN =
      STONE.or(DOT).or(BOX).or(DASH).or(CharMatcher.is(FORBIDDEN)).precomputed();

  private static final Pattern NUMBERED =
      Pattern.compile("(?:(\\d\\d?+)[:)]?+)?+(.*?)(\\d{0,2})", Pattern.DOTALL);
  private static final Pattern LAST_STONE = Pattern.compile("[\\[(]([x●⚫o○◯〇⚪])[])]");
  private static final Pattern SPACED = Pattern.compile("[.xo] [.xo]");

  /** KataGomo counts the last three moves in the space after their stones. */
  private static final Pattern ORDER = Pattern.compile("([xo])([123])(?!\\d)");

  /** A point at the edge must not join the row's number once the spaces are gone. */
  private static final Pattern DIGIT_AS_POINT =
      Pattern.compile("(?<=\\s)[346](?=\\s[\\s|]*+[^\\s|])");

  private static final Pattern MARGIN = Pattern.compile("[\\s|]*+\\d*+");

  /** Stands on both sides of such a digit while the numbers are taken off. */
  private static final String SHIELD = "\0";

  private static final int LONGEST_LINE = 300;
  private static final int FEWEST_POINTS = 3;

  /** Returns null unless the line is meant as a row, though a few of its signs may be unknown. */
  static @Nullable DiagramRow of(String plainLine) {
    if (plainLine.length() > LONGEST_LINE || KNOWN.countIn(plainLine) < FEWEST_POINTS - 1) {
      return null;
    }
    boolean spaced = SPACED.matcher(plainLine).find();
    String line = spaced ? ORDER.matcher(plainLine).replaceAll("$1") : plainLine;
    Matcher row = NUMBERED.matcher(SPACING.removeFrom(shielded(line)));
    if (!row.matches()) {
      return null;
    }
    Matcher last = LAST_STONE.matcher(row.group(2));
    String marked = last.find() ? last.group(1) : spaced ? thirdInOrder(plainLine) : "";
    String points = last.replaceFirst("$1").replace(SHIELD, "");
    if (DOT.matchesAnyOf(points)) {
      points = UPRIGHT.removeFrom(points);
    }
    int known = KNOWN.countIn(points);
    // Fouls may crowd a row, but a line of numbers and dashes is none.
    int fouls = spaced ? FOUL_DIGIT.countIn(points) : 0;
    if (known < FEWEST_POINTS || 4 * known < 3 * (points.length() - fouls)) {
      return null;
    }
    String before = Strings.nullToEmpty(row.group(1));
    String after = row.group(3);
    int number = number(before.isEmpty() ? after : before);
    // Two numbers that differ are not both the row's, so one is left among the points.
    boolean agreed = after.isEmpty() || number(after) == number;
    return new DiagramRow(number, agreed ? points : points + after, marked);
  }

  private static String shielded(String line) {
    Matcher margin = MARGIN.matcher(line);
    int start = margin.lookingAt() ? margin.end() : 0;
    return line.substring(0, start)
        + DIGIT_AS_POINT.matcher(line.substring(start)).replaceAll(SHIELD + "$0" + SHIELD);
  }

  private static String thirdInOrder(String line) {
    for (Matcher order = ORDER.matcher(line); order.find(); ) {
      if (order.group(2).equals("3")) {
        return order.group(1);
      }
    }
    return "";
  }

  private static int number(String digits) {
    return digits.isEmpty() ? UNNUMBERED : Integer.parseInt(digits);
  }

  boolean isNumbered() {
    return number != UNNUMBERED;
  }

  /** Tells whether this may be a rule or the edge of a frame, rather than points. */
  boolean isStraightLine() {
    return !isNumbered() && DASH.or(CORNER).matchesAllOf(points) && DASH.matchesAnyOf(points);
  }

  /** Tells whether this only joins the points of the rows above and below. */
  boolean isSpacer() {
    return !isNumbered() && UPRIGHT.matchesAllOf(points);
  }

  /** Tells whether dashes part all the points, as in a drawn grid. */
  boolean isJoined() {
    String dashes = DASH.collapseFrom(points, '-');
    for (int i = 0; i < dashes.length(); i++) {
      if ((dashes.charAt(i) == '-') != (i % 2 == 1)) {
        return false;
      }
    }
    return dashes.length() > 1 && dashes.length() % 2 == 1;
  }

  DiagramRow withoutJoins() {
    return new DiagramRow(number, DASH.removeFrom(points), last);
  }
}
