package dev.gomoku.core.records.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.io.CharSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The characters of a stream, with every line ending as LF. An encoding that nobody states is
 * detected once, from the text around the first byte beyond ASCII, however late that comes.
 */
public final class TextSource {
  private static final int SAMPLE = 2 * ByteWindow.REACH;
  private static final int LONGEST_CHARACTER = 4;
  private static final char REPLACEMENT = '\uFFFD';

  private final ByteWindow bytes;
  private boolean settled;
  private final boolean transcoded;
  private final boolean live;
  private final CharBuffer decoded = CharBuffer.allocate(2);
  private @Nullable CharsetDecoder stated;
  private @Nullable CharsetDecoder detected;
  private @Nullable Charset assumed;
  private @Nullable Charset used;
  private char lowSurrogate;
  private boolean undecodable;
  private int line = 1;

  /** Reads in the charset of the byte order mark, else in the one given, else a detected one. */
  public TextSource(ByteWindow in, @Nullable Charset given) {
    this(in, takeMark(in).orElse(given), false);
  }

  /** Reads a stream that starts in ASCII, and never waits for more than the current line. */
  public static TextSource live(ByteWindow in, @Nullable Charset given) {
    return new TextSource(in, given, true);
  }

  private TextSource(ByteWindow in, @Nullable Charset charset, boolean live) {
    this.live = live;
    this.used = charset;
    this.settled = charset != null;
    this.transcoded = charset != null && !Encodings.extendsAscii(charset);
    this.bytes = charset != null && transcoded ? asUtf8(in, charset) : in;
    this.stated = charset == null ? null : (transcoded ? UTF_8 : charset).newDecoder();
  }

  private static Optional<Charset> takeMark(ByteWindow in) {
    for (Charset charset : ImmutableList.of(UTF_8, UTF_16LE, UTF_16BE)) {
      String mark = new String("\uFEFF".getBytes(charset), ISO_8859_1);
      if (in.startsWith(mark)) {
        in.advance(mark.length());
        return Optional.of(charset);
      }
    }
    return Optional.empty();
  }

  private static ByteWindow asUtf8(InputStream in, Charset charset) {
    CharSource text =
        new CharSource() {
          @Override
          public Reader openStream() {
            return new InputStreamReader(in, charset);
          }
        };
    try {
      return new ByteWindow(text.asByteSource(UTF_8).openStream());
    } catch (IOException e) {
      throw new AssertionError("nothing has been read yet", e);
    }
  }

  /** Returns the start of the text without using it up. */
  public String head() throws IOException {
    Charset charset = startsInAscii() ? UTF_8 : decoder().charset();
    TextSource preview = new TextSource(bytes.preview(), UTF_8, false);
    preview.settle(charset);
    StringBuilder text = new StringBuilder();
    for (int next = preview.read(); next >= 0; next = preview.read()) {
      text.append((char) next);
    }
    return text.toString();
  }

  private boolean startsInAscii() {
    ByteBuffer head = bytes.ahead(ByteWindow.REACH);
    while (head.hasRemaining()) {
      if (head.get() < 0) {
        return false;
      }
    }
    return true;
  }

  /** Tells whether there is more text than the {@link #head} holds. */
  public boolean isLong() {
    return bytes.peek(ByteWindow.REACH - 1) >= 0;
  }

  /** Returns the byte so far ahead, which is a character only if it is ASCII; -1 past the end. */
  public int peek(int offset) {
    return bytes.peek(offset);
  }

  /** Returns the line, from 1, of the next character. */
  public int line() {
    return line;
  }

  /** Returns the encoding that was given or last needed; nothing while all has been plain ASCII. */
  public Optional<Charset> charset() {
    return Optional.ofNullable(used);
  }

  /** Tells whether a byte order mark, an option or {@link #settle} has fixed the encoding. */
  public boolean isSettled() {
    return settled;
  }

  /** Fixes the encoding, which must agree with ASCII, so that nothing is detected. */
  public void settle(Charset charset) {
    settled = true;
    stated = charset.newDecoder();
  }

  /**
   * Starts a part, such as an SGF game, that may name its own encoding. The name was read as ASCII,
   * so a part that says UTF-16 has been saved again since.
   */
  public void reconsider(@Nullable String statedName) {
    if (!settled) {
      stated =
          Optional.ofNullable(statedName)
              .flatMap(Encodings::stated)
              .filter(Encodings::extendsAscii)
              .map(Charset::newDecoder)
              .orElse(null);
    }
  }

  /** Returns the next character, or -1 at the end. */
  public int read() throws IOException {
    if (lowSurrogate != 0) {
      char low = lowSurrogate;
      lowSurrogate = 0;
      return low;
    }
    if (bytes.peek(0) >= 0x80) {
      return decode();
    }
    int next = bytes.read();
    if (next != '\r' && next != '\n') {
      return next;
    }
    if (next == '\r' && bytes.peek(0) == '\n') {
      bytes.advance(1);
    }
    line++;
    return '\n';
  }

  private CharsetDecoder decoder() {
    if (stated != null) {
      return stated;
    }
    if (detected == null) {
      detected = Encodings.detected(ahead(SAMPLE)).newDecoder();
    }
    return detected;
  }

  private char decode() {
    CharsetDecoder decoder = decoder();
    used = transcoded ? used : decoder.charset();
    if (stated == null) {
      assumed = decoder.charset();
    }
    for (int room = 1; room <= 2; room++) {
      ByteBuffer in = ahead(LONGEST_CHARACTER);
      // Android 8 has these methods on Buffer alone.
      ((Buffer) decoded).clear().limit(room);
      decoder.reset().decode(in, decoded, true);
      if (decoded.position() > 0) {
        bytes.advance(in.position());
        lowSurrogate = decoded.position() == 2 ? decoded.get(1) : 0;
        undecodable |= transcoded && decoded.get(0) == REPLACEMENT;
        return decoded.get(0);
      }
    }
    bytes.advance(1);
    undecodable = true;
    return REPLACEMENT;
  }

  private ByteBuffer ahead(int most) {
    int length = live ? 1 : most;
    while (length < most && bytes.peek(length - 1) != '\n') {
      length++;
    }
    return bytes.ahead(length);
  }

  /** Returns the detected encoding if any text since the last call was read in it, or else null. */
  public @Nullable Charset takeAssumed() {
    Charset taken = assumed;
    assumed = null;
    return taken;
  }

  /** Tells whether any bytes since the last call were no text in the encoding. */
  public boolean takeUndecodable() {
    boolean taken = undecodable;
    undecodable = false;
    return taken;
  }
}
