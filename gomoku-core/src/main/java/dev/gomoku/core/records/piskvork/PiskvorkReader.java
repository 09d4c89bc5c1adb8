package dev.gomoku.core.records.piskvork;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.RecordedResult.Reason;
import dev.gomoku.core.records.common.NumberLines;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordDraft;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.common.RuleNames;
import dev.gomoku.core.records.common.TextLines;
import dev.gomoku.core.records.common.TextLines.Line;
import dev.gomoku.core.records.text.TextSource;
import dev.gomoku.core.records.text.TypedText;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code .psq} files, also several joined into one, and the older {@code .rec}. */
public final class PiskvorkReader {
  static final String NO_NAME = "-";

  private static final Pattern HEADER =
      Pattern.compile("piskvorky\\W*+(\\d++ *+[x×] *+\\d++)(?:\\D++\\d++:\\d++\\D++([01]))?.*");
  private static final Pattern LEAGUE = Pattern.compile("(-1|[012])[\\s,，、;|\"]++(\\D.*)");
  private static final Pattern GOMOCUP_NAME =
      Pattern.compile("(?i)(?:^|[/\\\\])\\d+_\\d+_\\d+_([012])\\.psq(?:\\.gz)?$");
  private static final int TIME_OUT = 15;
  private static final int OTHER_ERROR = -2;

  private final TextLines lines;
  private final ReadContext context;

  public PiskvorkReader(TextSource in, ReadContext context) {
    this.lines = new TextLines(in, context);
    this.context = context;
  }

  public static boolean isHeader(String plainLine) {
    return plainLine.startsWith("piskvorky") && HEADER.matcher(plainLine).matches();
  }

  static boolean isMove(Line line) {
    int count = NumberLines.of(line.plain()).size();
    return count == 2 || count == 3;
  }

  public @Nullable RecordDraft nextPsq() throws IOException {
    lines.skipWhile(line -> !isHeader(line.plain()));
    Line first = lines.startGame();
    Matcher header = HEADER.matcher(first == null ? "" : first.plain());
    if (!header.matches()) {
      return null;
    }
    List<Line> block = lines.takeWhile(line -> !isHeader(line.plain()));
    BoardSize size = context.parseSize(header.group(1));
    List<Line> body = CutOffMoves.without(block, size.height(), context);
    List<Line> moves = leadingMoves(body);
    List<Line> trailer = body.subList(moves.size(), body.size());
    int status = Iterables.indexOf(trailer, line -> status(line) != null);
    // A name may be a number, so the usual place comes first.
    status = trailer.size() > 2 && status(trailer.get(2)) != null ? 2 : status;
    boolean named = status == 2 || (status < 0 && trailer.size() == 2);
    Matcher league =
        LEAGUE.matcher(
            status >= 0 && status + 1 < trailer.size()
                ? TypedText.unquoted(trailer.get(status + 1).text())
                : "");
    boolean refereed = league.matches();
    Rules rules =
        refereed
            ? RuleNames.resolve("the league", league.group(2), context)
            : context.unstatedRules();
    GameRecord.Builder record =
        GameRecord.builder(Position.start(rules, size)).tree(tree(moves, 1, size));
    if (named) {
      boolean swapped = !refereed && "1".equals(header.group(2));
      name(record, trailer.get(swapped ? 1 : 0), trailer.get(swapped ? 0 : 1));
    }
    for (int i = named ? 2 : 0; i < trailer.size(); i++) {
      if (i != status && !(refereed && i == status + 1)) {
        context.skipped(trailer.get(i).number(), trailer.get(i).text());
      }
    }
    if (refereed) {
      record.result(leagueResult(league.group(1)));
      record.event(RuleNames.exact(league.group(2)).isPresent() ? "" : league.group(2));
    } else if (status >= 0) {
      record.result(statusResult(trailer.get(status), moves.size()));
    }
    return lines.finish(record);
  }

  public @Nullable RecordDraft nextRec() throws IOException {
    List<Line> heading = lines.takeWhile(line -> !isMove(line));
    Line first = lines.peek();
    if (first == null) {
      if (heading.isEmpty()) {
        return null;
      }
      throw context.error(
          heading.get(0).number(),
          TypedText.quote(heading.get(0).text()) + " is followed by no moves");
    }
    int titles = Math.max(heading.size() - 2, 0);
    context.startAt(heading.isEmpty() ? first.number() : heading.get(titles).number());
    Predicate<Line> isStatus = line -> status(line) != null;
    List<Line> block = new ArrayList<>(lines.takeWhile(PiskvorkReader::isMove, isStatus));
    block.addAll(lines.takeWhile(isStatus));
    List<Line> body = CutOffMoves.without(block, BoardSize.MAX_SIDE, context);
    List<Line> moves = leadingMoves(body);
    List<Line> statuses = body.subList(moves.size(), body.size());
    if (heading.size() == 1
        || heading.stream().skip(titles).anyMatch(line -> NumberLines.areMeant(line.plain()))) {
      throw context.error(
          "expected two names or a move as x,y,ms, but found "
              + TypedText.quote(heading.get(heading.size() - 1).text()));
    }
    Iterables.concat(heading.subList(0, titles), Iterables.skip(statuses, 1))
        .forEach(line -> context.skipped(line.number(), line.text()));
    BoardSize size =
        context.assumedSize(
            usual ->
                moves.stream()
                    .map(line -> NumberLines.of(line.plain()))
                    .allMatch(move -> usual.contains(move.get(0), move.get(1))));
    GameRecord.Builder record =
        GameRecord.builder(Position.start(context.unstatedRules(), size))
            .tree(tree(moves, 0, size));
    if (!heading.isEmpty()) {
      name(record, heading.get(titles), heading.get(titles + 1));
    }
    return lines.finish(
        record.result(statuses.isEmpty() ? null : statusResult(statuses.get(0), moves.size())));
  }

  /** A spoiled line among the moves must not pass for the end of the game. */
  private List<Line> leadingMoves(List<Line> body) throws RecordProblem {
    int end = Iterables.indexOf(body, line -> !isMove(line));
    if (end < 0) {
      return body;
    }
    Line spoiled = body.get(end);
    if (NumberLines.areMeant(spoiled.plain())
        || body.stream().skip(end).anyMatch(PiskvorkReader::isMove)) {
      throw context.error(
          spoiled.number(), TypedText.quote(spoiled.text()) + " is not a move as x,y,ms");
    }
    return body.subList(0, end);
  }

  private MoveNode tree(List<Line> moves, int origin, BoardSize size) {
    List<MoveNode> nodes = new ArrayList<>();
    for (Line line : moves) {
      List<Integer> numbers = NumberLines.of(line.plain());
      int x = numbers.get(0) - origin;
      int row = numbers.get(1) - origin;
      if (!size.contains(x, row)) {
        context.offBoard(
            line.number(), nodes.size() + 1, numbers.get(0) + "," + numbers.get(1), size);
        break;
      }
      MoveNode node = MoveNode.of(Cell.of(x, size.height() - 1 - row));
      boolean timed = numbers.size() > 2;
      if (timed && numbers.get(2) < 0) {
        context.note(Kind.SKIPPED, line.number(), "skipped the negative time " + numbers.get(2));
      }
      nodes.add(
          timed && numbers.get(2) >= 0 ? node.withTime(Duration.ofMillis(numbers.get(2))) : node);
    }
    return MoveNode.chain(nodes);
  }

  private static void name(GameRecord.Builder record, Line black, Line white) {
    for (Side side : Side.values()) {
      String name = TypedText.unquoted((side == Side.BLACK ? black : white).text());
      record.player(side, name.equals(NO_NAME) ? "" : name);
    }
  }

  private static @Nullable Integer status(Line line) {
    return Ints.tryParse(line.plain());
  }

  private @Nullable RecordedResult statusResult(Line line, int moves) {
    int status = Objects.requireNonNull(status(line));
    if (status != TIME_OUT && status != OTHER_ERROR) {
      if (status != 0 && status != -1) {
        context.skipped(line.number(), line.text());
      }
      return null;
    }
    Side loser = moves % 2 == 0 ? Side.BLACK : Side.WHITE;
    context.note(
        Kind.RESULT,
        line.number(),
        "assumed that status " + status + " is a loss for " + loser + ", who was to move");
    return RecordedResult.win(
        loser.opponent(), status == TIME_OUT ? Reason.TIMEOUT : Reason.FORFEIT);
  }

  /** The league line numbers the winning engine. Only Gomocup's file name has its colour. */
  private @Nullable RecordedResult leagueResult(String engine) {
    if (engine.equals("0")) {
      return RecordedResult.draw(Reason.UNSTATED);
    }
    if (engine.equals("-1")) {
      return null;
    }
    Matcher name = GOMOCUP_NAME.matcher(context.source());
    if (!name.find() || name.group(1).equals("0")) {
      context.note(
          Kind.RESULT,
          "took no result: the league line numbers the winner but does not give its colour");
      return null;
    }
    context.note(
        Kind.RESULT,
        "took the winner from the last digit of the file's name, as Gomocup writes it");
    return RecordedResult.win(name.group(1).equals("1") ? Side.BLACK : Side.WHITE, Reason.UNSTATED);
  }
}
