package dev.gomoku.core.records.detection;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.bdt.RenjuBaseReader;
import dev.gomoku.core.records.binpos.BinaryPosReader;
import dev.gomoku.core.records.common.NumberLines;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.contest.ContestReader;
import dev.gomoku.core.records.movelist.MoveLine;
import dev.gomoku.core.records.piskvork.PiskvorkReader;
import dev.gomoku.core.records.playok.PlayOkReader;
import dev.gomoku.core.records.sav.SavReader;
import dev.gomoku.core.records.text.ByteWindow;
import dev.gomoku.core.records.text.TypedText;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells the format of a text from what its first lines must contain to be of that format. */
public final class FormatDetector {
  private static final Pattern SGF_AT_THE_TOP =
      Pattern.compile("\\(\\s*+(;|$|\\(\\s*+\\(|[a-z]{1,2}\\[)|;\\s*+[a-z]{1,2}\\[");

  /** Below or after other text, brackets and semicolons are as likely a program's. */
  private static final Pattern SGF_ELSEWHERE =
      Pattern.compile(
          "(\\(|^;)[\\s;]*+((ff|gm|sz|ca|ap|pb|pw|gn|ev|dt|ru|re|cp|ab|aw)\\[|[bw]\\[[a-z]{2}])"
              + "|\\(\\s*+;\\s*+[a-z]++\\[[^]]{0,999}+]\\s*+([a-z]++\\[|;\\s*+[bw]\\[)"
              + "|^\\(\\s*+;[\\s;(]*+([a-z\\d]++\\[|\\))");

  private static final int LINES_OF_AN_SGF_START = 3;
  private static final Pattern XML =
      Pattern.compile(
          "<(\\?xml|!doctype database|database|(games?|players|rules|tournaments)(>|\\s|$))");
  private static final Pattern JSON = Pattern.compile("[\\[{]\\s*+([\\[{\"]|$)");
  private static final Pattern CODE =
      Pattern.compile(
          "(package|import( static)?|using) [\\w.*]++|#include ?[<\"].*|def \\w++\\(.*|.*\\) ?\\{");
  private static final int FEWEST_LINES_OF_CODE = 3;
  private static final Pattern PICTURE =
      Pattern.compile("(?s)\u0089PNG|\u00FF\u00D8\u00FF|GIF8[79]a|RIFF....WEBP");
  private static final int LONGEST_PICTURE_MARK = 12;
  private static final CharMatcher BINARY =
      CharMatcher.inRange('\0', '\u001F').and(CharMatcher.noneOf("\t\n\f\u001A"));

  private FormatDetector() {}

  /** Returns the lines that are not blank, in their plain form. */
  public static List<String> lines(String head, boolean cutShort) {
    return Splitter.on('\n')
        .splitToStream(cutShort ? wholePart(head) : head)
        .map(TypedText::cells)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.toList());
  }

  /** Leaves out a line that the head ends in or, if that is the only one, half a move. */
  private static String wholePart(String head) {
    int lastLine = head.lastIndexOf('\n');
    int lastDigit = CharMatcher.inRange('1', '9').lastIndexIn(head);
    if (lastLine >= 0) {
      return head.substring(0, lastLine);
    }
    return head.length() - lastDigit > "pass".length() + 1
        ? head
        : head.substring(0, lastDigit + 1);
  }

  /** A short text can have the length that its first byte would give, as a line end often does. */
  public static boolean isBinaryPos(ByteWindow in) {
    if (!BinaryPosReader.recognises(in)) {
      return false;
    }
    String text = TypedText.cells(latin1(in, in.peek(0) + 1));
    MoveLine line = new MoveLine(text);
    boolean readsAsText =
        line.moveCount() > 0
            || line.isSetUp()
            || !NumberLines.of(text).isEmpty()
            || text.startsWith("(;");
    return !readsAsText;
  }

  private static String latin1(ByteWindow in, int length) {
    return StandardCharsets.ISO_8859_1.decode(in.ahead(length)).toString();
  }

  /** People have screenshots of their games. */
  public static void refusePicture(ByteWindow in) throws RecordProblem {
    if (PICTURE.matcher(latin1(in, LONGEST_PICTURE_MARK)).lookingAt()) {
      throw new RecordProblem(0, "this is a picture, and no record in a known format");
    }
  }

  /** Refuses what is plainly no record, so that it gives one error rather than one a line. */
  public static void refuseBinary(String head) throws RecordProblem {
    if (head.startsWith("PK\u0003\u0004") || head.startsWith("Rar!") || head.contains("\0ustar")) {
      throw new RecordProblem(0, "this is an archive: unpack it first");
    }
    String start = TypedText.plain(head.substring(0, Math.min(head.length(), 16)));
    if (!start.startsWith("(;") && BINARY.countIn(head) > head.length() / 32) {
      throw new RecordProblem(
          0,
          "this is not text, and no record in a known format; UTF-16 needs a byte order mark or --charset");
    }
  }

  public static RecordFormat detect(List<String> lines) throws RecordProblem {
    int top = Iterables.indexOf(lines, line -> !TypedText.isRemark(line));
    if (top >= 0
        && markedFormat(lines.subList(top, lines.size()), true) == null
        && isProgram(lines)) {
      throw new RecordProblem(0, "this is source code, and no record in a known format");
    }
    for (int i = 0; i < lines.size(); i++) {
      RecordFormat marked = markedFormat(lines.subList(i, lines.size()), i == top);
      if (marked == RecordFormat.PLAYOK && PlayOkReader.isChess(lines)) {
        throw new RecordProblem(0, "the moves are those of chess, not of Gomoku");
      }
      if (marked != null) {
        return marked;
      }
    }
    if (top >= 0 && JSON.matcher(lines.get(top)).lookingAt()) {
      throw new RecordProblem(0, "this is JSON, and no record in a known format");
    }
    return SavReader.recognises(lines) ? RecordFormat.SAV : UnmarkedFormats.detect(lines);
  }

  /** Programs quote records, and their brackets look like more of them. */
  private static boolean isProgram(List<String> lines) {
    return lines.stream().filter(line -> CODE.matcher(line).matches()).count()
        >= FEWEST_LINES_OF_CODE;
  }

  /** Tells the format of a text that starts with a whole move list. */
  public static RecordFormat detectAfterMoveList(List<String> lines) throws RecordProblem {
    return UnmarkedFormats.movesOrDiagrams(lines);
  }

  /** Returns the format whose own mark the first of some lines has, or null. */
  private static @Nullable RecordFormat markedFormat(List<String> lines, boolean atTheTop) {
    String line = lines.get(0);
    if (XML.matcher(line).lookingAt()) {
      return RecordFormat.RIF;
    } else if (PiskvorkReader.isHeader(line)) {
      return RecordFormat.PSQ;
    } else if (PlayOkReader.isTypical(line)) {
      return RecordFormat.PLAYOK;
    } else if (ContestReader.isTypical(line)) {
      return RecordFormat.CONTEST;
    } else if (!TypedText.isRemark(line) && startsSgf(lines, atTheTop)) {
      return RecordFormat.SGF;
    }
    return RenjuBaseReader.isTypical(line) ? RecordFormat.BDT : null;
  }

  private static boolean startsSgf(List<String> lines, boolean atTheTop) {
    String line = lines.get(0);
    if (atTheTop && SGF_AT_THE_TOP.matcher(line).lookingAt()) {
      return true;
    }
    // The first property may stand on a later line than its bracket.
    boolean open = line.endsWith("(");
    return SGF_ELSEWHERE
        .matcher(open ? String.join(";", Iterables.limit(lines, LINES_OF_AN_SGF_START)) : line)
        .find();
  }
}
