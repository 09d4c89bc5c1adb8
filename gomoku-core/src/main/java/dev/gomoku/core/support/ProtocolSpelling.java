package dev.gomoku.core.support;

import com.google.common.base.Ascii;
import java.util.regex.Pattern;

/** The ways in which people spell the names of opening protocols. */
public final class ProtocolSpelling {
  /** The õ of Soosõrv is written y by way of Russian, and oe by way of German. */
  private static final Pattern SOOSORV =
      Pattern.compile("soos(y|oe|[õÕöÖôÔőŐōŌ]|o[\\u0300-\\u036F])rv");

  private ProtocolSpelling() {}

  /** Returns a text in lower case, with any such names spelled as in their ids. */
  public static String usual(String text) {
    return SOOSORV.matcher(Ascii.toLowerCase(text)).replaceAll("soosorv");
  }
}
