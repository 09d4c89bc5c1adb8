package dev.gomoku.core.records.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import org.mozilla.universalchardet.UniversalDetector;

/** The encoding that a file states, or that juniversalchardet finds in its text. */
public final class Encodings {
  /** Windows programs write the standard's name, and mean their own code page that extends it. */
  private static final Map<String, String> CODE_PAGES =
      ImmutableMap.of(
          "GB2312", "GB18030",
          "Big5", "x-windows-950",
          "Shift_JIS", "windows-31j",
          "EUC-KR", "x-windows-949",
          "ISO-8859-1", "windows-1252");

  private Encodings() {}

  /** Returns the charset that a file means by a name, if this runtime has it. */
  public static Optional<Charset> stated(String name) {
    return named(name)
        .map(
            charset ->
                Optional.ofNullable(CODE_PAGES.get(charset.name()))
                    .flatMap(Encodings::named)
                    .orElse(charset));
  }

  /** Returns the detector's choice, which is UTF-8 if it has none. */
  public static Charset detected(ByteBuffer text) {
    UniversalDetector detector = new UniversalDetector();
    detector.handleData(text.array(), text.arrayOffset() + text.position(), text.remaining());
    detector.dataEnd();
    return Optional.ofNullable(detector.getDetectedCharset())
        .flatMap(Encodings::named)
        .orElse(UTF_8);
  }

  /** Tells whether ASCII bytes stand for themselves wherever a character starts. */
  public static boolean extendsAscii(Charset charset) {
    byte[] ascii = new byte[0x80];
    for (int code = 0; code < ascii.length; code++) {
      ascii[code] = (byte) code;
    }
    return new String(ascii, charset).equals(new String(ascii, US_ASCII));
  }

  /** Returns the charset of just this name, if this runtime has it. */
  public static Optional<Charset> named(String name) {
    try {
      return Optional.of(Charset.forName(name.trim()));
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }
}
