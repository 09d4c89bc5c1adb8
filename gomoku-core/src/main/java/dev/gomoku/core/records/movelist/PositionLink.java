package dev.gomoku.core.records.movelist;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.gomoku.core.Cell;
import dev.gomoku.core.records.text.TypedText;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A link that has its moves in its own text. Nothing is ever fetched.
 *
 * @param moves the moves as a list; empty if they are packed and cannot be unpacked here
 * @param shown the number of moves that the page shows, if the link gives one
 * @param unused the words around the link, and the parameters that mean nothing to us
 */
record PositionLink(Form form, String moves, @Nullable Integer shown, List<String> unused) {
  /** How a link holds its game: the parameter, with the game as its group. */
  enum Form {
    LIST("(?:/|init_steps=|g:)((?:[a-z]\\d|pass).*)"),
    /** Two hex digits a move. */
    RENJU_PORTAL("mvs?=(.+)"),
    /** Decoding turns the plus into a space. */
    PLAYOK_LIST("g=gm[+ ](.+)"),
    /** The whole record in Base64, which {@link LinkedRecord} reads from the line as written. */
    PLAYOK_RECORD("g=gm\\.(.+)");

    private final Pattern parameter;

    Form(String parameter) {
      this.parameter = Pattern.compile(parameter, Pattern.DOTALL);
    }
  }

  private static final int PORTAL_SIDE = 15;
  private static final Pattern ADDRESS =
      Pattern.compile("(?:https?://|^#g:|(?<![\\w.-])[\\w-]++(?:\\.[\\w-]++)++[/?#])[^\\s<>\"]*+");
  private static final CharMatcher PARAMETER_START = CharMatcher.anyOf("?#");
  private static final CharMatcher PARAMETER_OR_ESCAPE = CharMatcher.anyOf("?#%").precomputed();
  private static final CharMatcher AROUND =
      CharMatcher.anyOf("<>()[]\".,!").or(CharMatcher.whitespace());

  /** A comma may part moves too, so it starts a parameter only before a name. */
  private static final Splitter PARAMETERS =
      Splitter.onPattern("[?#&]|,(?=[a-z]{1,9}+:)").omitEmptyStrings();

  static boolean isIn(String plainLine) {
    return ADDRESS.matcher(plainLine).find();
  }

  /** Returns null unless the line has a link with moves in it. */
  static @Nullable PositionLink in(String plainLine) {
    Matcher address = ADDRESS.matcher(plainLine);
    if (PARAMETER_OR_ESCAPE.matchesNoneOf(plainLine) || !address.find()) {
      return null;
    }
    String link = decoded(AROUND.trimTrailingFrom(address.group()));
    int start = PARAMETER_START.indexIn(link);
    if (start < 0 || (address.start() > 0 && TypedText.isRemark(plainLine))) {
      return null;
    }
    String around = plainLine.substring(0, address.start()) + plainLine.substring(address.end());
    List<String> parameters = PARAMETERS.splitToList(link.substring(start));
    for (Form form : Form.values()) {
      // Any site may have a parameter called mv.
      boolean possible = form != Form.RENJU_PORTAL || link.substring(0, start).contains("renju");
      PositionLink found = possible ? of(form, parameters, AROUND.trimFrom(around)) : null;
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static @Nullable PositionLink of(Form form, List<String> parameters, String around) {
    ImmutableList.Builder<String> unused = ImmutableList.builder();
    String moves = null;
    Integer shown = null;
    for (String parameter : parameters) {
      Matcher named = form.parameter.matcher(parameter);
      Integer ply = shownIn(parameter, form);
      if (moves == null && named.matches()) {
        moves = asList(named.group(1), form);
      } else if (shown == null && ply != null && ply >= 0) {
        shown = ply;
      } else if (!parameter.equals("/")) {
        unused.add(parameter);
      }
    }
    if (!around.isEmpty()) {
      unused.add(around);
    }
    return moves == null ? null : new PositionLink(form, moves, shown, unused.build());
  }

  private static @Nullable Integer shownIn(String parameter, Form form) {
    if (form == Form.PLAYOK_LIST || form == Form.PLAYOK_RECORD) {
      return Ints.tryParse(parameter);
    }
    return parameter.startsWith("c:") ? Ints.tryParse(parameter.substring(2)) : null;
  }

  private static String asList(String written, Form form) {
    return switch (form) {
      case LIST, PLAYOK_LIST -> written;
      case RENJU_PORTAL -> fromHex(written);
      case PLAYOK_RECORD -> "";
    };
  }

  /** The column and then the row, from 0 at the top left. */
  private static String fromHex(String digits) {
    StringBuilder moves = new StringBuilder();
    for (String pair : Splitter.fixedLength(2).split(digits)) {
      int x = Character.digit(pair.charAt(0), PORTAL_SIDE);
      int y = pair.length() == 2 ? Character.digit(pair.charAt(1), PORTAL_SIDE) : -1;
      if (x < 0 || y < 0) {
        return "";
      }
      moves.append(Cell.of(x, PORTAL_SIDE - 1 - y)).append(' ');
    }
    return moves.toString();
  }

  private static String decoded(String link) {
    try {
      return TypedText.plain(URLDecoder.decode(link, "UTF-8"));
    } catch (UnsupportedEncodingException | IllegalArgumentException badEscape) {
      return link;
    }
  }
}
