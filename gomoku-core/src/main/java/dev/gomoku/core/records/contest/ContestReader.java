package dev.gomoku.core.records.contest;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.common.GameSource;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordDraft;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.common.TextLines;
import dev.gomoku.core.records.common.TextLines.Line;
import dev.gomoku.core.records.text.TextSource;
import dev.gomoku.core.records.text.TypedText;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the records of Chinese contests: <code>{[C5][team][team]...;B(H,8);W(J,10)}</code>. */
public final class ContestReader implements GameSource {
  static final BoardSize SIZE = BoardSize.square(15);

  private static final String OPENING =
      "\\{\\s*+(?:\\[\\s*+[Cc]\\d\\s*+]|[Cc]\\d\\s*+[;；\\[}]|;?\\s*+[BWbw]\\s*+\\(\\s*+[A-Za-z]\\s*+,\\s*+\\d)";
  private static final Pattern START = Pattern.compile(OPENING);
  private static final Splitter GAMES = Splitter.onPattern("(?=" + OPENING + ")");
  private static final Pattern MOVE =
      Pattern.compile("[\\s;]*+([bw])\\s*+\\(\\s*+(?:([a-z])\\s*+,?\\s*+(\\d\\d?)|pass)\\s*+\\)");
  private static final Pattern MARK = Pattern.compile("\\s*+mark\\[[^]]{0,9}+]");
  private static final Pattern FIRST_MOVE = Pattern.compile("\\s*+[BWbw]\\s*+\\(");
  private static final Pattern BARE_MOVES =
      Pattern.compile(";?\\s*+b\\s*+\\(\\s*+[a-z]\\s*+,\\s*+\\d\\d?\\s*+\\)");
  private static final CharMatcher HEADER_END = CharMatcher.anyOf(";；}");
  private static final CharMatcher FIELD_END = HEADER_END.or(CharMatcher.is('['));
  private static final CharMatcher GAP = CharMatcher.whitespace().or(CharMatcher.is(';'));

  private final TextLines lines;
  private final ReadContext context;
  private final Deque<String> games = new ArrayDeque<>();

  public ContestReader(TextSource in, ReadContext context) {
    this.lines = new TextLines(in, context);
    this.context = context;
  }

  public static boolean isTypical(String plainLine) {
    return START.matcher(plainLine).lookingAt() || BARE_MOVES.matcher(plainLine).lookingAt();
  }

  private static boolean starts(Line line) {
    return START.matcher(line.plain()).find();
  }

  @Override
  public @Nullable RecordDraft next() throws IOException {
    if (games.isEmpty()) {
      takeGames();
    }
    return games.isEmpty() ? null : lines.finish(new ContestGame(games.remove()).read());
  }

  /** A game may run over several lines, and files that were joined have several games on one. */
  private void takeGames() throws IOException {
    lines.skipWhile(line -> !starts(line) && !isTypical(line.plain()));
    Line first = lines.startGame();
    if (first == null) {
      return;
    }
    if (!starts(first)) {
      takeBareMoves(first);
      return;
    }
    String start = START.matcher(first.text()).find() ? first.text() : first.plain();
    List<String> rest = Lists.transform(lines.takeWhile(line -> !starts(line)), Line::text);
    for (String part : GAMES.split(TypedText.unquoted(start) + " " + String.join(" ", rest))) {
      if (START.matcher(part).lookingAt()) {
        games.add(part);
      } else if (!part.isEmpty()) {
        context.skipped(first.number(), part);
      }
    }
  }

  /** Moves that were copied without their braces run on until a blank line or another game. */
  private void takeBareMoves(Line first) throws IOException {
    List<Line> rest = lines.takeWhile(line -> !line.afterBlank() && !starts(line));
    String moves = first.plain() + " " + String.join(" ", Lists.transform(rest, Line::plain));
    games.add("{" + moves + (moves.contains("}") ? "" : "}"));
  }

  /** The text from one opening brace up to the next. */
  private final class ContestGame {
    private final String text;
    private final List<Move> moves = new ArrayList<>();
    private Side firstMover = Side.BLACK;
    private int offset = 1;

    ContestGame(String text) {
      this.text = text;
    }

    GameRecord.Builder read() throws RecordProblem {
      List<String> fields = fields();
      String game = fields.isEmpty() ? "C5" : Ascii.toUpperCase(fields.get(0));
      if (!game.equals("C5")) {
        throw context.error(
            game.equals("C6")
                ? "this is a record of Connect6 (C6), which is another game than Gomoku (C5)"
                : TypedText.quote(game) + " is another game than Gomoku (C5)");
      }
      readMoves(TypedText.plain(text.substring(offset)));
      Rules rules = context.assumedRules(Rules.renju(), "the contests forbid Black its fouls");
      GameRecord.Builder record =
          GameRecord.builder(Position.of(rules, Board.empty(context.statedSize(SIZE)), firstMover));
      ContestHeader.read(Lists.newArrayList(Iterables.skip(fields, 1)), record, context);
      return record.moves(moves);
    }

    private List<String> fields() throws RecordProblem {
      List<String> fields = new ArrayList<>();
      while (offset < text.length() && !HEADER_END.matches(text.charAt(offset)) && !atMove()) {
        boolean bracketed = text.charAt(offset) == '[';
        String field = TypedText.trim(bracketed ? bracketedField() : bareField());
        if (bracketed || !field.isEmpty()) {
          fields.add(field);
        }
      }
      return fields;
    }

    private boolean atMove() {
      return FIRST_MOVE.matcher(text).region(offset, text.length()).lookingAt();
    }

    /** Other programs do not escape a name such as "Team [A]". */
    private String bracketedField() throws RecordProblem {
      int start = offset + 1;
      for (int depth = 0; offset < text.length(); ) {
        char next = text.charAt(offset++);
        depth += next == '[' ? 1 : next == ']' ? -1 : 0;
        if (depth == 0) {
          return text.substring(start, offset - 1);
        }
      }
      throw context.error("a ']' is missing after " + TypedText.quote(text.substring(start - 1)));
    }

    private String bareField() throws RecordProblem {
      int start = offset;
      int end = FIELD_END.indexIn(text, offset);
      offset = end < 0 ? text.length() : end;
      String field = text.substring(start, offset);
      if (CharMatcher.anyOf("](（").matchesAnyOf(field)) {
        throw context.error(TypedText.quote(field) + " is not a field in brackets");
      }
      return field;
    }

    private void readMoves(String body) throws RecordProblem {
      Matcher move = MOVE.matcher(body);
      Matcher mark = MARK.matcher(body);
      int end = 0;
      while (move.region(end, body.length()).lookingAt()) {
        if (!add(move)) {
          return;
        }
        end = move.end();
        if (mark.region(end, body.length()).lookingAt()) {
          context.note(Kind.SKIPPED, "skipped the marks on the moves");
          end = mark.end();
        }
      }
      checkEnd(GAP.trimLeadingFrom(body.substring(end)));
    }

    /** Returns false if the game cannot go on. */
    private boolean add(Matcher move) {
      Side mover = move.group(1).equals("b") ? Side.BLACK : Side.WHITE;
      firstMover = moves.isEmpty() ? mover : firstMover;
      String written = Ascii.toUpperCase(GAP.removeFrom(move.group()));
      if ((mover == firstMover) != (moves.size() % 2 == 0)) {
        context.leftOut(0, moves.size() + 1, written, "it is " + mover.opponent() + "'s turn");
        return false;
      }
      if (move.group(2) == null) {
        return moves.add(Pass.PASS);
      }
      int x = move.group(2).charAt(0) - 'a';
      int y = Integer.parseInt(move.group(3)) - 1;
      BoardSize size = context.options().size().orElse(SIZE);
      if (!size.contains(x, y)) {
        context.offBoard(0, moves.size() + 1, written, size);
        return false;
      }
      return moves.add(Cell.of(x, y));
    }

    private void checkEnd(String rest) throws RecordProblem {
      if (rest.startsWith("}")) {
        if (rest.length() > 1) {
          context.skipped(0, rest.substring(1));
        }
      } else if (CharMatcher.anyOf(");}").matchesAnyOf(rest)) {
        throw context.error(
            "after move "
                + moves.size()
                + ", "
                + TypedText.quote(rest)
                + " is not a move such as B(H,8)");
      } else {
        context.note(Kind.DAMAGED, "the game is cut off: a '}' is missing");
      }
    }
  }
}
