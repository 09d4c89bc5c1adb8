package dev.gomoku.core.support;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import java.util.List;

/** The ways in which people spell the names of opening protocols. */
public final class ProtocolSpelling {
  /** The õ of Soosõrv is written y by way of Russian, and oe by way of German. */
  private static final List<String> VOWELS =
      ImmutableList.of("y", "oe", "õ", "Õ", "ö", "Ö", "ô", "Ô", "ő", "Ő", "ō", "Ō");

  private static final CharMatcher COMBINING_ACCENT = CharMatcher.inRange('\u0300', '\u036F');

  private ProtocolSpelling() {}

  /**
   * Returns a text in lower case and without combining accents, with any such names spelled as in
   * their ids.
   */
  public static String usual(String text) {
    String usual = COMBINING_ACCENT.removeFrom(Ascii.toLowerCase(text));
    for (String vowel : VOWELS) {
      usual = usual.replace("soos" + vowel + "rv", "soosorv");
    }
    return usual;
  }
}
