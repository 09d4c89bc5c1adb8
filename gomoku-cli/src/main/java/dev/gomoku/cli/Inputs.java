package dev.gomoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.NotationException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The mixin for {@code INPUT...}, which it reads one game at a time, in constant memory. */
final class Inputs {
  private static final int LONGEST_LINE = 64 * 1024;
  private static final Pattern LIKE_A_FILE = Pattern.compile(".*([/\\\\].*|\\.\\p{Alpha}{2,}\\w*)");
  private static final Pattern NO_GAME = Pattern.compile("\uFEFF?\\s*(#.*)?", Pattern.DOTALL);

  /** Is told of each item, in input order. */
  interface Listener {
    void onGame(InputGame input);

    /** An item or a whole file could not be read. The rest go on. */
    void onBadItem(Origin origin, String reason, Exception cause);
  }

  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description =
          "A move list (h8i9j10), a set-up (black:h8,i9 white:h9 turn:white), a file with one"
              + " of those a line, or - for standard input.")
  List<String> words = new ArrayList<>();

  @Mixin BoardOptions board = new BoardOptions();

  void read(InputStream standardInput, Listener listener) {
    for (String input : InputWords.join(words)) {
      try {
        if (input.equals("-")) {
          readLines(input, standardInput, listener);
        } else if (isFile(input)) {
          try (InputStream file = Files.newInputStream(Path.of(input))) {
            readLines(input, file, listener);
          }
        } else {
          readText(Origin.of(input), input, listener);
        }
      } catch (IOException e) {
        listener.onBadItem(Origin.of(input), Errors.cause(e), e);
      }
    }
  }

  /** A file that is missing counts too, where the word is no move list and looks like a path. */
  private static boolean isFile(String input) {
    try {
      Path path = Path.of(input);
      return isMoveList(input)
          ? Files.isRegularFile(path)
          : Files.exists(path)
              || (LIKE_A_FILE.matcher(input).matches() && !Notation.isSetUp(input));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  private static boolean isMoveList(String input) {
    try {
      Notation.parseMoves(input);
      return true;
    } catch (NotationException e) {
      return false;
    }
  }

  private void readLines(String source, InputStream bytes, Listener listener) throws IOException {
    Reader text = new BufferedReader(new InputStreamReader(bytes, UTF_8));
    StringBuilder line = new StringBuilder();
    for (long number = 1; readLine(text, line); number++) {
      Origin origin = new Origin(source, "line", number);
      if (line.length() > LONGEST_LINE) {
        String reason = "the line is longer than the limit of 64 KB";
        listener.onBadItem(origin, reason, new IOException(reason));
      } else if (!NO_GAME.matcher(line).matches()) {
        readText(origin, line.toString(), listener);
      }
    }
  }

  /** Keeps one character more than the limit, and drops the rest of a longer line. */
  private static boolean readLine(Reader text, StringBuilder line) throws IOException {
    line.setLength(0);
    int next = text.read();
    for (; next >= 0 && next != '\n'; next = text.read()) {
      if (line.length() <= LONGEST_LINE) {
        line.append((char) next);
      }
    }
    return next >= 0 || line.length() > 0;
  }

  private void readText(Origin origin, String text, Listener listener) {
    Game game;
    try {
      game = Notation.parseGame(text, board.rules(), board.size());
    } catch (IllegalArgumentException e) {
      boolean mayBeFileName =
          origin.unit().isEmpty() && e instanceof NotationException && text.matches("[\\w.~-]+");
      listener.onBadItem(origin, (mayBeFileName ? "no such file, and " : "") + e.getMessage(), e);
      return;
    }
    listener.onGame(new InputGame(origin, game));
  }
}
