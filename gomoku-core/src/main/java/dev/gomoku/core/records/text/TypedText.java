package dev.gomoku.core.records.text;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.gomoku.core.support.TextLimit;

/** Text as people type it. */
public final class TypedText {
  private static final CharMatcher INVISIBLE = CharMatcher.anyOf("\uFEFF\u200B\u001A");
  private static final CharMatcher BLANK = CharMatcher.whitespace().or(INVISIBLE).precomputed();

  private static final CharMatcher PADDING = BLANK.or(CharMatcher.anyOf(",;"));

  private TypedText() {}

  /** Tells whether a character shows nothing: a space, a byte order mark or DOS's end mark. */
  public static boolean isBlank(int character) {
    return character >= 0 && BLANK.matches((char) character);
  }

  /** Removes what shows nothing from both ends. */
  public static String trim(String text) {
    return BLANK.trimFrom(text);
  }

  /** Turns every kind of line ending into LF. */
  public static String unixLines(String text) {
    return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Turns full-width characters, odd spaces and dashes into ASCII, and capitals to lower case. */
  public static String plain(String text) {
    if (CharMatcher.ascii().matchesAllOf(text)) {
      return Ascii.toLowerCase(trim(text));
    }
    StringBuilder plain = new StringBuilder(text.length());
    for (char typed : INVISIBLE.removeFrom(text).toCharArray()) {
      plain.append(plain(typed));
    }
    return Ascii.toLowerCase(trim(plain.toString()));
  }

  /** Unicode's NFKC would do most of this, but the library also runs in a browser, without it. */
  private static String plain(char typed) {
    if (typed >= '！' && typed <= '～') {
      return String.valueOf((char) (typed - '！' + '!'));
    } else if (typed >= '①' && typed <= '⑳') {
      return Integer.toString(typed - '①' + 1);
    } else if (typed >= '⑴' && typed <= '⒇') {
      return "(" + (typed - '⑴' + 1) + ")";
    } else if (typed >= '⒈' && typed <= '⒛') {
      return (typed - '⒈' + 1) + ".";
    }
    return switch (typed) {
      case '−', '–', '—', '‐', '‑', '﹣', '︱' -> "-";
      case '、', '､', '﹐', '﹑' -> ",";
      case '。', '｡', '․', '﹒' -> ".";
      case '‥', '︰' -> "..";
      case '…' -> "...";
      case '﹔' -> ";";
      case '﹕' -> ":";
      case '﹢' -> "+";
      case '⁄' -> "/";
      case '½' -> "1/2";
      case '･' -> "・";
      case '￮' -> "○";
      case '￨' -> "│";
      default ->
          typed > '\u007F' && Character.getType(typed) == Character.SPACE_SEPARATOR
              ? " "
              : String.valueOf(typed);
    };
  }

  /** Removes the quotes and the empty last cells that a spreadsheet leaves around a line. */
  public static String unquoted(String line) {
    String text = trim(PADDING.trimTrailingFrom(line));
    boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    return quoted ? trim(text.substring(1, text.length() - 1).replace("\"\"", "\"")) : text;
  }

  /** Returns a line of data in its {@link #plain} form, {@link #unquoted}. */
  public static String cells(String line) {
    return unquoted(plain(line)).replace("\",\"", ",").replace("\";\"", ";");
  }

  /** Tells whether a line is marked as being for people only. */
  public static boolean isRemark(String line) {
    return line.startsWith("#") || line.startsWith("//") || line.startsWith("```");
  }

  /** Quotes the start of a text for a message. */
  public static String quote(String text) {
    return TextLimit.quote(trim(text));
  }
}
