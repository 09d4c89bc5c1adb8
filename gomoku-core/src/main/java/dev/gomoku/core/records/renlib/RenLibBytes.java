package dev.gomoku.core.records.renlib;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.base.CharMatcher;
import dev.gomoku.core.records.common.InputLimits;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.text.ByteWindow;
import dev.gomoku.core.records.text.Encodings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The bytes of a RenLib library, a node at a time. */
final class RenLibBytes {
  static final int COMMENT = 0x08;
  private static final int OLD_COMMENT = 0x20;
  static final int EXTENSION = 0x01;
  static final int LABEL_EXTENSION = 0x0001;
  private static final byte[] NO_TEXT = {};

  private final ByteWindow in;
  private final ReadContext context;
  private @Nullable Charset detected;
  private @Nullable Charset used;
  private boolean undecodable;
  private boolean cutOff;
  private long offset;
  private boolean oldComment;
  private byte[] comment = NO_TEXT;
  private byte[] label = NO_TEXT;

  RenLibBytes(ByteWindow in, ReadContext context) {
    this.in = in;
    this.context = context;
  }

  long offset() {
    return offset;
  }

  boolean hasPair() {
    return in.peek(1) >= 0;
  }

  /** Uses up the byte that it finds. */
  boolean goesOn() throws IOException {
    return in.read() >= 0;
  }

  boolean wasCutOff() {
    return cutOff;
  }

  /** Returns the encoding in which any text beyond ASCII was read. */
  Optional<Charset> charset() {
    return Optional.ofNullable(used);
  }

  void noteCharset() {
    context.noteCharset(detected, undecodable);
  }

  /** Everything comes in pairs of bytes. Past the end they are 0, which ends any text. */
  int pair() throws IOException {
    offset += 2;
    int high = in.read();
    int low = in.read();
    cutOff |= low < 0;
    return Math.max(high, 0) << 8 | Math.max(low, 0);
  }

  /** Reads the comment and the label that may follow a node's first two bytes. */
  void readTexts(int flags) throws IOException {
    int extension = (flags & EXTENSION) != 0 ? pair() : 0;
    oldComment = (flags & (COMMENT | OLD_COMMENT)) == OLD_COMMENT;
    comment = (flags & (COMMENT | OLD_COMMENT)) == 0 ? NO_TEXT : textBytes(oldComment ? 0x80 : 0);
    label = (extension & LABEL_EXTENSION) == 0 ? NO_TEXT : textBytes(0);
  }

  String comment() throws IOException {
    return oldComment ? swedish(comment) : text(comment);
  }

  byte[] commentBytes() {
    return comment;
  }

  String label() throws IOException {
    return text(label);
  }

  /** Reads up to a 0, or up to and including a byte that has a bit of {@code lastMask}. */
  private byte[] textBytes(int lastMask) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    while (text.size() <= InputLimits.TEXT) {
      int pair = pair();
      for (int code : new int[] {pair >> 8, pair & 0xFF}) {
        if ((code & ~lastMask) != 0) {
          text.write(code & ~lastMask);
        }
        if (code == 0 || (code & lastMask) != 0) {
          return text.toByteArray();
        }
      }
    }
    throw context.error(InputLimits.exceeded("a comment", InputLimits.TEXT, "bytes"));
  }

  private String text(byte[] bytes) throws IOException {
    String ascii = bytes.length == 0 ? "" : new String(bytes, ISO_8859_1);
    if (CharMatcher.ascii().matchesAllOf(ascii)) {
      return ascii;
    }
    Optional<Charset> given = context.options().charset();
    used = given.isPresent() ? given.get() : detected();
    String text = new String(bytes, used);
    undecodable |= text.indexOf('\uFFFD') >= 0;
    return text;
  }

  private Charset detected() throws IOException {
    if (detected == null) {
      detected = Encodings.detected(ByteBuffer.wrap(textsFromHere()));
    }
    return detected;
  }

  /** Returns the texts of this node and of those within reach, since moves are no text. */
  private byte[] textsFromHere() throws IOException {
    ByteArrayOutputStream texts = new ByteArrayOutputStream();
    copyTexts(texts);
    for (RenLibBytes ahead = new RenLibBytes(in.preview(), context); ahead.hasPair(); ) {
      ahead.readTexts(ahead.pair() & 0xFF);
      ahead.copyTexts(texts);
    }
    return texts.toByteArray();
  }

  private void copyTexts(ByteArrayOutputStream texts) throws IOException {
    for (byte[] text : new byte[][] {comment, label}) {
      if (text.length > 0) {
        texts.write(text);
        texts.write('\n');
      }
    }
  }

  /** Old comments are seven-bit Swedish. */
  private static String swedish(byte[] bytes) {
    char[] text = new String(bytes, US_ASCII).toCharArray();
    for (int i = 0; i < text.length; i++) {
      int letter = "}{|][\\".indexOf(text[i]);
      text[i] = letter < 0 ? text[i] : "åäöÅÄÖ".charAt(letter);
    }
    return new String(text);
  }
}
