package dev.gomoku.core.records.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the encoding of the texts in one file, leaning to what it declares or has used so far. */
public final class CharsetGuesser {
  private static final int DECLARED_BONUS = 20;
  private static final int PREVIOUS_BONUS = 6;
  private static final int CONVINCING_UTF8_BYTES = 12;

  private @Nullable CodePage previous;

  /** Returns the charset of a name that a file gives, if there is one. */
  public static Optional<Charset> named(String name) {
    try {
      return Optional.of(Charset.forName(name.trim()));
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }

  /** Tells whether a charset is the declared one, or a wider form of it. */
  static boolean honours(Charset charset, @Nullable Charset declared) {
    return declared == null
        ? charset.equals(UTF_8)
        : charset.equals(declared)
            || Stream.of(CodePage.values())
                .anyMatch(page -> page.includes(charset) && page.includes(declared));
  }

  /** Tells whether ASCII bytes stand for themselves wherever a character starts. */
  static boolean extendsAscii(Charset charset) {
    return charset.equals(UTF_8)
        || Stream.of(CodePage.values()).anyMatch(page -> page.includes(charset));
  }

  /** Returns the likeliest charset of some text. */
  public Charset guess(ByteBuffer text, @Nullable Charset declared) {
    boolean declaresOther = declared != null && !declared.equals(UTF_8);
    if (looksLikeUtf8(text, declaresOther)) {
      return UTF_8;
    }
    if (declared != null && !extendsAscii(declared) && isRareButPlausible(declared)) {
      return declared;
    }
    Charset best = UTF_8;
    double fewest = Double.MAX_VALUE;
    CodePage favourite = previous;
    for (CodePage page : CodePage.values()) {
      int bonus =
          declared != null && page.includes(declared)
              ? DECLARED_BONUS
              : page == favourite ? PREVIOUS_BONUS : 0;
      double bits = page.bits(text) - bonus;
      if (bits < fewest && page.charset().isPresent()) {
        fewest = bits;
        best = page.charset().get();
        previous = page;
      }
    }
    return best;
  }

  /** The declaration itself was read as ASCII, which rules out UTF-16 and its like. */
  private static boolean isRareButPlausible(Charset declared) {
    return !declared.equals(US_ASCII)
        && new String("(;a".getBytes(US_ASCII), declared).equals("(;a");
  }

  /** Only the start counts, since the next game of a joined file may be in another encoding. */
  private static boolean looksLikeUtf8(ByteBuffer text, boolean declaresOther) {
    int evidence = 0;
    for (int i = 0; i < text.limit() && evidence < CONVINCING_UTF8_BYTES; ) {
      int lead = text.get(i++) & 0xFF;
      if (lead < 0x80) {
        continue;
      }
      if (lead < 0xC2 || lead > 0xF4) {
        return false;
      }
      int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
      for (int end = i + more; i < end; i++) {
        if (i == text.limit()) {
          return evidence > 0;
        }
        if ((text.get(i) & 0xC0) != 0x80) {
          return false;
        }
      }
      // Two bytes of a Chinese page often pass for UTF-8 by chance, and three seldom do.
      evidence += more == 1 ? 2 : 6;
    }
    return !declaresOther || evidence > 2;
  }
}
