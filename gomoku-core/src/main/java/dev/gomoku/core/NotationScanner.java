package dev.gomoku.core;

import com.google.common.base.CharMatcher;
import dev.gomoku.core.support.Printable;
import java.util.ArrayList;
import java.util.List;

/** Reads moves and keywords from text as people type it, keeping track of the place. */
final class NotationScanner {
  private static final String SEPARATORS = ",;_-/|、\uFEFF";
  private static final int FULL_WIDTH_OFFSET = '！' - '!';
  private static final int LONGEST_QUOTE = 20;

  private static final CharMatcher SLASH = CharMatcher.anyOf("/／");

  private final String original;
  private final String text;
  private int offset;

  NotationScanner(String original) {
    this.original = original;
    char[] folded = original.toCharArray();
    for (int i = 0; i < folded.length; i++) {
      folded[i] = fold(folded[i]);
    }
    this.text = new String(folded);
  }

  /** Maps one character to one, so that offsets hold for the original. */
  private static char fold(char typed) {
    char narrow = typed >= '！' && typed <= '～' ? (char) (typed - FULL_WIDTH_OFFSET) : typed;
    if (Character.isWhitespace(narrow)
        || Character.isSpaceChar(narrow)
        || SEPARATORS.indexOf(narrow) >= 0) {
      return ' ';
    }
    return narrow >= 'A' && narrow <= 'Z' ? Character.toLowerCase(narrow) : narrow;
  }

  boolean atEnd() {
    while (offset < text.length() && text.charAt(offset) == ' ') {
      offset++;
    }
    return offset == text.length();
  }

  /** Consumes a lower-case word if it comes next. */
  boolean take(String word) {
    boolean found = !atEnd() && text.startsWith(word, offset);
    if (found) {
      offset += word.length();
    }
    return found;
  }

  /**
   * Returns the place of a slash that parts Black's stones from White's, or -1. With move numbers,
   * dashes or more slashes it only parts moves, and {@code h8/i9} is the same stones either way.
   * With no commas, a slash at one end is a stray.
   */
  int slashBetweenColours() {
    int slash = SLASH.indexIn(original);
    if (slash < 0 || slash != SLASH.lastIndexIn(original) || original.contains("-")) {
      return -1;
    }
    String black = text.substring(0, slash);
    String white = text.substring(slash);
    boolean stray = (black.trim().isEmpty() || white.trim().isEmpty()) && !original.contains(",");
    Cells first = Cells.atStartOf(black);
    Cells second = Cells.atStartOf(white);
    boolean inTurn = first.count() == 1 && second.count() == 1 && second.rest().isEmpty();
    boolean lists =
        first.rest().isEmpty()
            && (second.rest().isEmpty()
                || second.rest().startsWith("turn:")
                || second.rest().startsWith("moves:"));
    return lists && !stray && !inTurn ? slash : -1;
  }

  /** How many cells a text starts with, and what follows them and any spaces. */
  private record Cells(int count, String rest) {
    private static final CharMatcher LETTER = CharMatcher.inRange('a', 'z');
    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

    static Cells atStartOf(String text) {
      int count = 0;
      int at = skip(CharMatcher.is(' '), text, 0);
      while (at + 1 < text.length()
          && LETTER.matches(text.charAt(at))
          && DIGIT.matches(text.charAt(at + 1))) {
        at = skip(CharMatcher.is(' '), text, skip(DIGIT, text, at + 1));
        count++;
      }
      return new Cells(count, text.substring(at));
    }

    private static int skip(CharMatcher skipped, String text, int from) {
      int next = skipped.negate().indexIn(text, from);
      return next < 0 ? text.length() : next;
    }
  }

  /** Reads moves, and skips move numbers, up to the end or to anything else. */
  List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    for (int gap = offset; !atEnd(); gap = offset) {
      refusePlaceholder(gap);
      if (take("pass")) {
        moves.add(Pass.PASS);
      } else if (atCell()) {
        moves.add(cell());
      } else if (!takeMoveNumber()) {
        break;
      }
    }
    return moves;
  }

  /** Two dashes on their own are a pass to some programs and a filler to others. */
  private void refusePlaceholder(int gap) {
    String skipped = offset - gap < 3 ? "" : original.substring(gap, offset);
    if (skipped.contains("--") && !CharMatcher.is('-').matchesAllOf(skipped)) {
      offset = gap + skipped.indexOf("--");
      throw error(offset + 2, "may be a pass or a filler: write pass, or leave it out");
    }
  }

  /** Reads cells up to the end or to anything else. */
  List<Cell> cells() {
    return cellsBefore(text.length());
  }

  /** As {@link #cells}, but no further than a place. */
  List<Cell> cellsBefore(int end) {
    List<Cell> cells = new ArrayList<>();
    while (!atEnd() && offset < end && atCell()) {
      cells.add(cell());
    }
    return cells;
  }

  /** An error about the slash of {@link #slashBetweenColours}. */
  NotationException notAMoveList(int slash) {
    offset = slash;
    return error(slash + 1, "parts Black's stones from White's, so this is no move list");
  }

  private boolean atCell() {
    char column = text.charAt(offset);
    return column >= 'a' && column <= 'z' && endOfDigits(offset + 1) > offset + 1;
  }

  private Cell cell() {
    int end = endOfDigits(offset + 1);
    int row = end - offset > 3 ? 0 : Integer.parseInt(text.substring(offset + 1, end));
    if (row < 1 || row > BoardSize.MAX_SIDE) {
      throw error(end, "is not a cell: rows run from 1 to 26");
    }
    Cell cell = Cell.of(text.charAt(offset) - 'a', row - 1);
    offset = end;
    return cell;
  }

  /** A bare number is refused: in "h 8" or "h1 0" it would hide a slip of the hand. */
  private boolean takeMoveNumber() {
    int end = endOfDigits(offset);
    if (end == offset || end == text.length() || ".):".indexOf(text.charAt(end)) < 0) {
      return false;
    }
    offset = end + 1;
    while (text.startsWith(".", offset)) {
      offset++;
    }
    return true;
  }

  private int endOfDigits(int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  /** An error about the word that comes next. */
  NotationException unexpected(String expected) {
    if (atEnd()) {
      return new NotationException("the text ends where " + expected + " should be", offset);
    }
    int space = text.indexOf(' ', offset);
    return error(space < 0 ? text.length() : space, "is not " + expected);
  }

  private NotationException error(int end, String cause) {
    String quoted =
        Printable.replace(original.substring(offset, Math.min(end, offset + LONGEST_QUOTE)), '?');
    return new NotationException(
        "'" + quoted + "' at character " + (offset + 1) + " " + cause, offset);
  }
}
