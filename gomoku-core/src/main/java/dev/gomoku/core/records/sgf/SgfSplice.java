package dev.gomoku.core.records.sgf;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.google.common.io.ByteStreams;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.text.ByteWindow;
import dev.gomoku.core.records.text.TypedText;
import dev.gomoku.core.support.AtomicFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Copies an SGF file byte for byte, with a record in the place of one game or after the last. */
public final class SgfSplice {
  private final ByteWindow in;
  private final OutputStream out;
  private final Charset charset;
  private final int unitBytes;
  private String lineEnd = "";
  private int lastUnit;

  private SgfSplice(ByteWindow in, OutputStream out, Charset charset) {
    this.in = in;
    this.out = new BufferedOutputStream(out);
    this.charset = charset;
    this.unitBytes = charset.equals(UTF_16LE) || charset.equals(UTF_16BE) ? 2 : 1;
  }

  /** Replaces the file with the copy. */
  public static void write(Path file, SgfPlace place, GameRecord record) throws IOException {
    AtomicFile.writeStream(
        file,
        out -> {
          // Closed before the copy is moved into place, which Windows requires.
          try (ByteWindow in = new ByteWindow(Files.newInputStream(file))) {
            new SgfSplice(in, out, place.charset()).copy(place, record);
          }
        });
  }

  private void copy(SgfPlace place, GameRecord record) throws IOException {
    for (long passed = 0; unit(0) >= 0 && (passed < place.before() || !atParenthesis()); ) {
      passed += atParenthesis() ? 1 : 0;
      pass(true);
    }
    for (long passed = 0; passed < place.inside(); pass(false)) {
      if (unit(0) < 0) {
        throw new RecordProblem(0, "the file changed while it was being written");
      }
      passed += atParenthesis() ? 1 : 0;
    }
    for (int ahead = 0; lineEnd.isEmpty(); ahead++) {
      lineEnd = unit(ahead) < 0 ? "\n" : lineEndAt(ahead);
    }
    boolean appending = place.inside() == 0;
    if (appending && lastUnit != '\n' && lastUnit != '\r') {
      put("\n");
    }
    put(record);
    if (appending) {
      put("\n");
    }
    ByteStreams.copy(in, out);
    out.flush();
  }

  /** Returns the byte or the UTF-16 unit so far ahead, or a negative number past the end. */
  private int unit(int ahead) {
    int first = in.peek(ahead * unitBytes);
    if (unitBytes == 1) {
      return first;
    }
    int second = in.peek(ahead * unitBytes + 1);
    return charset.equals(UTF_16LE) ? second << 8 | first : first << 8 | second;
  }

  private boolean atParenthesis() {
    return unit(0) == '(' || unit(0) == ')';
  }

  private String lineEndAt(int ahead) {
    if (unit(ahead) == '\r') {
      return unit(ahead + 1) == '\n' ? "\r\n" : "\r";
    }
    return unit(ahead) == '\n' ? "\n" : "";
  }

  private void pass(boolean copying) throws IOException {
    lineEnd = lineEnd.isEmpty() ? lineEndAt(0) : lineEnd;
    lastUnit = unit(0);
    for (int count = 0; count < unitBytes; count++) {
      int next = in.read();
      if (copying) {
        out.write(next);
      }
    }
  }

  private void put(GameRecord record) throws IOException {
    List<String> warnings = new ArrayList<>();
    SgfWriter.write(record, new GameText(), charset, warnings::add);
    if (!warnings.isEmpty()) {
      throw new RecordProblem(0, "the game is past the limits for reading it back");
    }
  }

  private void put(String text) throws IOException {
    if (!holds(text)) {
      String lacking =
          text.codePoints()
              .mapToObj(point -> new String(Character.toChars(point)))
              .filter(character -> !holds(character))
              .findFirst()
              .orElse(text);
      throw new RecordProblem(
          0, "the file's encoding, " + charset + ", cannot hold " + TypedText.quote(lacking));
    }
    out.write(text.replace("\n", lineEnd).getBytes(charset));
  }

  /** Some encoders put another character in place of one that they lack, and report nothing. */
  private boolean holds(String text) {
    return charset.canEncode() && new String(text.getBytes(charset), charset).equals(text);
  }

  /** Takes the writer's text, which comes in whole nodes, without the line end after the game. */
  private final class GameText implements Appendable {
    private String heldBack = "";

    @Override
    public Appendable append(CharSequence piece) throws IOException {
      String text = heldBack + piece;
      heldBack = text.endsWith("\n") ? "\n" : "";
      put(text.substring(0, text.length() - heldBack.length()));
      return this;
    }

    @Override
    public Appendable append(CharSequence piece, int start, int end) throws IOException {
      return append(piece.subSequence(start, end));
    }

    @Override
    public Appendable append(char character) throws IOException {
      return append(String.valueOf(character));
    }
  }
}
