package dev.gomoku.core.records.sgf;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.common.InputLimits;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.text.TextSource;
import dev.gomoku.core.records.text.TypedText;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a stream into its SGF games, and those into chunks. A game that is cut off ends where the
 * next one's root begins, so it takes no other with it.
 */
final class SgfSplitter implements SgfChunks {
  private static final int CHUNK = 1 << 16;
  private static final int LOOK_AHEAD = 4096;
  private static final int LONGEST_NAME = 32;
  private static final int STRAY_TEXT_KEPT = 200;
  private static final Set<String> CHARSET = ImmutableSet.of("CA");

  private final TextSource in;
  private final ReadContext context;
  private boolean insideRefusedGame;
  private boolean insideGame;
  private boolean discarding;
  private long depth;
  private int firstLine;
  private int strayPropertyLine;
  private long parentheses;

  SgfSplitter(TextSource in, ReadContext context) {
    this.in = in;
    this.context = context;
  }

  /** Returns the line on which the last game starts. */
  int firstLine() {
    return firstLine;
  }

  /** Returns how many parentheses have been read, wherever they stood. */
  long parentheses() {
    return parentheses;
  }

  private int read() throws IOException {
    int next = in.read();
    parentheses += next == '(' || next == ')' ? 1 : 0;
    return next;
  }

  /** Moves to the first parenthesis of the next game. Returns false at the end. */
  boolean nextGame() throws IOException {
    discardRestOfGame();
    while (insideRefusedGame && !atRoot() && read() >= 0) {}
    insideRefusedGame = false;
    skipStrayText();
    if (strayPropertyLine > 0) {
      int line = strayPropertyLine;
      strayPropertyLine = 0;
      throw context.error(
          line, "properties stand outside any game: a '(' is missing or a ')' is too many");
    }
    if (in.peek(0) < 0 && read() < 0) {
      return false;
    }
    firstLine = in.line();
    context.startAt(firstLine);
    in.reconsider(firstNodeValue(CHARSET));
    insideGame = true;
    depth = 0;
    return true;
  }

  /** Moves past the last parenthesis of this game, and tells whether it has one. */
  boolean skipGame() throws IOException {
    discardRestOfGame();
    return !insideRefusedGame;
  }

  /** The parser has given up on this game and said why, so its other faults do not matter. */
  private void discardRestOfGame() throws IOException {
    discarding = true;
    try {
      while (insideGame) {
        nextChunk();
      }
    } catch (RecordProblem broken) {
      insideRefusedGame = true;
    } finally {
      discarding = false;
    }
  }

  @Override
  public @Nullable String nextChunk() throws IOException {
    if (!insideGame) {
      return null;
    }
    // If the copying throws, the game's end is unknown.
    insideGame = false;
    insideRefusedGame = true;
    String chunk = copyChunk();
    insideRefusedGame = false;
    insideGame = depth > 0;
    if (!insideGame && !discarding) {
      skipStrayText();
    }
    return chunk;
  }

  private void skipStrayText() throws IOException {
    StringBuilder stray = new StringBuilder();
    int line = 0;
    int previous = ' ';
    while (in.peek(0) >= 0 && !atGame()) {
      int next = read();
      if (next == '[' && SgfNames.isLetterOrDigit(previous) && strayPropertyLine == 0) {
        strayPropertyLine = in.line();
      }
      line = line == 0 && !TypedText.isBlank(next) ? in.line() : line;
      if (line > 0 && stray.length() < STRAY_TEXT_KEPT) {
        stray.append((char) next);
      }
      previous = next;
    }
    if (line > 0 && strayPropertyLine == 0) {
      context.skipped(line, stray.toString());
    }
  }

  private String copyChunk() throws IOException {
    StringBuilder chunk = new StringBuilder(512);
    int nameLength = 0;
    do {
      int next = depth > 0 && atRoot() ? -1 : read();
      if (next < 0) {
        throw context.error("the game is cut off: a ')' is missing");
      }
      chunk.append((char) next);
      if (next == '[') {
        copyValue(chunk);
      }
      depth += next == '(' ? 1 : next == ')' ? -1 : 0;
      nameLength = SgfNames.isLetterOrDigit(next) ? nameLength + 1 : 0;
      if (nameLength > InputLimits.TEXT) {
        throw context.error(
            in.line(), InputLimits.exceeded("a name", InputLimits.TEXT, "characters"));
      }
    } while (depth > 0 && (chunk.length() < CHUNK || nameLength > 0));
    return chunk.toString();
  }

  private void copyValue(StringBuilder game) throws IOException {
    int line = in.line();
    int openBrackets = 0;
    for (int length = 0; length <= InputLimits.TEXT; length++) {
      int next = atRoot() ? -1 : read();
      if (next == '\\') {
        game.append('\\');
        next = read();
      } else if (next == '[') {
        openBrackets++;
      } else if (next == ']') {
        if (openBrackets-- == 0 || mayFollowValue()) {
          game.append(']');
          return;
        }
        // c-gomoku-cli does not escape a name such as "engine[v2]".
        if (!discarding) {
          context.note(Kind.DAMAGED, line, "a ']' with no backslash before it was read as text");
        }
        game.append('\\');
      }
      if (next < 0) {
        throw context.error(line, "the game is cut off: a ']' is missing");
      }
      game.append((char) next);
    }
    throw context.error(line, InputLimits.exceeded("a value", InputLimits.TEXT, "characters"));
  }

  private boolean mayFollowValue() {
    int at = afterSpaces(0);
    return in.peek(at) < 0
        || ";()[".indexOf(in.peek(at)) >= 0
        || afterName(at) == at + LONGEST_NAME
        || in.peek(afterSpaces(afterName(at))) == '[';
  }

  private boolean atGame() {
    if (in.peek(0) != '(') {
      return false;
    }
    int at = afterSpaces(1);
    return in.peek(at) < 0
        || in.peek(at) == ';'
        || in.peek(at) == '('
        || in.peek(afterName(at)) == '[';
  }

  private boolean atRoot() {
    return in.peek(0) == '(' && firstNodeValue(SgfNames.ROOT_ONLY) != null;
  }

  /**
   * Looks past the parenthesis that comes next for a two-letter property of the node that it opens.
   */
  private @Nullable String firstNodeValue(Set<String> names) {
    int at = afterSpaces(1);
    if (in.peek(at++) != ';') {
      return null;
    }
    while (at < LOOK_AHEAD) {
      int nameStart = afterSpaces(at);
      int nameEnd = afterName(nameStart);
      int open = afterSpaces(nameEnd);
      if (in.peek(open) != '[') {
        return null;
      }
      for (at = open + 1; in.peek(at) != ']'; at++) {
        // An escape suggests a game quoted in a comment, and a second '[' a value that is cut off.
        if (at >= LOOK_AHEAD || in.peek(at) < 0 || in.peek(at) == '\\' || in.peek(at) == '[') {
          return null;
        }
      }
      if (nameEnd - nameStart == 2
          && names.contains(Ascii.toUpperCase(peekText(nameStart, nameEnd)))) {
        return peekText(open + 1, at);
      }
      at++;
    }
    return null;
  }

  private String peekText(int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int at = from; at < to; at++) {
      text.append((char) in.peek(at));
    }
    return text.toString();
  }

  private int afterSpaces(int from) {
    int at = from;
    while (at < LOOK_AHEAD && in.peek(at) >= 0 && in.peek(at) <= ' ') {
      at++;
    }
    return at;
  }

  private int afterName(int from) {
    int at = from;
    while (at < from + LONGEST_NAME && SgfNames.isLetterOrDigit(in.peek(at))) {
      at++;
    }
    return at;
  }
}
