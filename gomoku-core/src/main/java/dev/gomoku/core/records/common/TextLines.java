package dev.gomoku.core.records.common;

import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.text.TextSource;
import dev.gomoku.core.records.text.TypedText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The lines of a text that are not blank, trimmed, with one line of look-ahead. */
public final class TextLines {
  /**
   * A line as written and in its {@link TypedText#plain} form.
   *
   * @param unended whether the input stops at its last character, so that more may have been lost
   */
  public record Line(String text, String plain, int number, boolean afterBlank, boolean unended) {}

  private static final int LONGEST_BLOCK = 2 * InputLimits.TEXT;

  private final TextSource in;
  private final ReadContext context;
  private @Nullable Line next;
  private boolean nextIsTooLong;
  private boolean afterBlank;
  private boolean ended;

  public TextLines(TextSource in, ReadContext context) {
    this.in = in;
    this.context = context;
  }

  /** Returns the next line without taking it, or null at the end. */
  public @Nullable Line peek() throws IOException {
    while (next == null && !ended) {
      readLine();
    }
    return next;
  }

  private void readLine() throws IOException {
    for (int skipped = 0; nextIsTooLong && skipped >= 0 && skipped != '\n'; ) {
      skipped = in.read();
    }
    int first = in.line();
    int character = in.read();
    while (TypedText.isBlank(character)) {
      character = in.read();
    }
    int number = in.line();
    StringBuilder text = new StringBuilder();
    while (character >= 0 && character != '\n' && text.length() <= InputLimits.TEXT) {
      text.append((char) character);
      character = text.length() > InputLimits.TEXT ? character : in.read();
    }
    nextIsTooLong = text.length() > InputLimits.TEXT;
    ended = text.length() == 0;
    String trimmed = TypedText.trim(text.toString());
    String plain = TypedText.cells(trimmed);
    afterBlank |= number > first;
    boolean unended = character < 0 && trimmed.length() == text.length();
    next =
        plain.isEmpty() && !nextIsTooLong
            ? null
            : new Line(trimmed, plain, number, afterBlank, unended);
    afterBlank = next == null;
  }

  /** Takes the next line, or returns null at the end. */
  public @Nullable Line take() throws IOException {
    Line line = peek();
    next = null;
    if (line != null && nextIsTooLong) {
      throw context.error(
          line.number(), InputLimits.exceeded("the line", InputLimits.TEXT, "characters"));
    }
    return line;
  }

  /** Takes lines while they pass a test. All of them are used up even if they are too many. */
  public List<Line> takeWhile(Predicate<Line> belongs) throws IOException {
    List<Line> block = new ArrayList<>();
    long length = 0;
    for (Line line = peek(); line != null && belongs.test(line); line = peek()) {
      next = null;
      length += nextIsTooLong ? LONGEST_BLOCK + 1 : line.text().length() + 1;
      if (length <= LONGEST_BLOCK) {
        block.add(line);
      }
    }
    if (length > LONGEST_BLOCK) {
      throw context.error(
          InputLimits.exceeded("the game", LONGEST_BLOCK, "characters, or half of that in a line"));
    }
    return block;
  }

  /** As {@link #takeWhile(Predicate)}, but a game that is refused takes its last lines with it. */
  public List<Line> takeWhile(Predicate<Line> belongs, Predicate<Line> ends) throws IOException {
    try {
      return takeWhile(belongs);
    } catch (RecordProblem tooLong) {
      takeWhile(ends);
      throw tooLong;
    }
  }

  /** Passes over lines, such as a title, with a warning for each. */
  public void skipWhile(Predicate<Line> isNoGame) throws IOException {
    for (Line line = peek(); line != null && isNoGame.test(line); line = peek()) {
      take();
      context.skipped(line.number(), line.text());
    }
  }

  /** Takes the first line of a game, or returns null at the end. */
  public @Nullable Line startGame() throws IOException {
    Line line = take();
    if (line != null) {
      context.startAt(line.number());
    }
    return line;
  }

  public RecordDraft finish(GameRecord.Builder record) {
    return context.finish(record, in);
  }
}
