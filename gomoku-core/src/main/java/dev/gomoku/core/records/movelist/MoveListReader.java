package dev.gomoku.core.records.movelist;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.common.GameSource;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordDraft;
import dev.gomoku.core.records.common.TextLines;
import dev.gomoku.core.records.common.TextLines.Line;
import dev.gomoku.core.records.diagram.DiagramReader;
import dev.gomoku.core.records.text.TextSource;
import dev.gomoku.core.records.text.TypedText;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a move list or a set-up from each line, or from several lines that are one game. */
public final class MoveListReader implements GameSource {
  private static final int FEWEST_LINES_OF_A_COLUMN = 5;

  /** How the games lie in the input. */
  private enum Layout {
    /** One game, with a move on each line. */
    COLUMN,
    /** Nothing is known. */
    MIXED,
    /** The first line is a whole game. */
    LINES,
    /** The same, and the next line may not come until this one is answered. */
    LIVE
  }

  private final TextLines lines;
  private final ReadContext context;
  private final Layout layout;
  private boolean started;
  private boolean inDiagram;
  private long lastNumber;
  private int lastStones;

  /** The line directly above the game, until it is understood or reported as skipped. */
  private @Nullable Line heading;

  private MoveListReader(TextSource in, ReadContext context, Layout layout) {
    this.lines = new TextLines(in, context);
    this.context = context;
    this.layout = layout;
  }

  public static MoveListReader of(TextSource in, List<String> head, ReadContext context) {
    List<MoveLine> games =
        head.stream()
            .map(MoveLine::new)
            .filter(MoveLine::isMeantAsGame)
            .collect(Collectors.toList());
    boolean oneMoveALine =
        !in.isLong()
            && games.size() >= FEWEST_LINES_OF_A_COLUMN
            && games.stream().allMatch(line -> line.moveCount() == 1 && !line.link().isPresent());
    return new MoveListReader(in, context, oneMoveALine ? Layout.COLUMN : Layout.MIXED);
  }

  /** Returns a reader for input that {@link LiveLines} has recognised, and that is all there. */
  public static MoveListReader ofLines(TextSource in, ReadContext context) {
    return new MoveListReader(in, context, Layout.LINES);
  }

  /** Returns a reader that gives each game without waiting for the next line. */
  public static MoveListReader live(TextSource in, ReadContext context) {
    return new MoveListReader(in, context, Layout.LIVE);
  }

  private static boolean isMeantAsGame(@Nullable Line line) {
    return line != null && new MoveLine(line.plain()).isMeantAsGame();
  }

  @Override
  public @Nullable RecordDraft next() throws IOException {
    Line first = firstLine();
    if (first == null) {
      return null;
    }
    Line above = heading;
    heading = null;
    List<Line> moves = Lists.newArrayList(first);
    lastNumber = 0;
    boolean runsOn = continuesGame(first);
    if (runsOn) {
      moves.addAll(lines.takeWhile(this::continuesGame, ScoreSheet::isEnding));
    }
    boolean resultsAbove = above != null && ScoreSheet.isEnding(above);
    boolean mayLookOn = runsOn || layout != Layout.LIVE;
    List<Line> ending = mayLookOn && !resultsAbove ? takeEnding() : ImmutableList.of();
    GameRecord.Builder record = game(moves, new ScoreSheet(above, ending, context));
    if (layout == Layout.MIXED || layout == Layout.COLUMN) {
      lines.skipWhile(line -> TypedText.isRemark(line.plain()) && !isMeantAsGame(line));
    }
    return lines.finish(record);
  }

  /** Words are a title at the top, or between a blank line and a game. Elsewhere, an error. */
  private @Nullable Line firstLine() throws IOException {
    Line firstTitle = null;
    for (Line line = lines.startGame(); line != null; line = lines.startGame()) {
      if (isMeantAsGame(line)) {
        started = true;
        inDiagram = false;
        return line;
      }
      skipHeading();
      if (started && !inDiagram && !TypedText.isRemark(line.plain())) {
        refuseUnlessTitle(line);
      }
      firstTitle = firstTitle == null ? line : firstTitle;
      heading = inDiagram ? null : line;
    }
    if (firstTitle != null && !started) {
      throw context.error(firstTitle.number(), MoveLine.problemWith(firstTitle.text()));
    }
    return null;
  }

  private void skipHeading() {
    if (heading != null) {
      context.skipped(heading.number(), heading.text());
      heading = null;
    }
  }

  private void refuseUnlessTitle(Line line) throws IOException {
    if (line.afterBlank() && isMeantAsGame(lines.peek())) {
      return;
    }
    inDiagram = DiagramReader.isRow(line.plain());
    if (inDiagram) {
      passDiagram(line);
      return;
    }
    throw context.error(
        line.number(),
        ScoreSheet.isEnding(line)
            ? TypedText.quote(line.text()) + " belongs to no game: put it on the line of the moves"
            : MoveLine.problemWith(line.text()));
  }

  /** The command prints each game's diagram right below its moves. Any other would be lost. */
  private void passDiagram(Line top) throws IOException {
    List<Line> rows = Lists.newArrayList(top);
    rows.addAll(lines.takeWhile(line -> DiagramReader.isRow(line.plain())));
    if (top.afterBlank()
        || DiagramReader.stoneCount(Lists.transform(rows, Line::plain)) != lastStones) {
      throw context.error(top.number(), "a diagram stands among move lists: read it on its own");
    }
  }

  /** A number stands before one move or a pair. Before more, it numbers the games of a list. */
  private boolean continuesGame(Line line) {
    MoveLine parts = new MoveLine(line.plain());
    if (layout == Layout.COLUMN) {
      return parts.isMeantAsGame();
    }
    Matcher number = MoveLine.MOVE_NUMBER.matcher(parts.text());
    if (!number.find() || !parts.text().substring(0, number.start()).matches("[\\s|]*+")) {
      return false;
    }
    long first = Long.parseLong(number.group(1));
    boolean runsOn = lastNumber == 0 ? first == 1 : first > lastNumber;
    int numbers = 0;
    do {
      lastNumber = Long.parseLong(number.group(1));
      numbers++;
    } while (number.find());
    return runsOn && parts.moveCount() <= 2 * numbers;
  }

  /** Takes the result below the moves. Between a blank line and a game, it is that game's title. */
  private List<Line> takeEnding() throws IOException {
    List<Line> ending = lines.takeWhile(ScoreSheet::isEnding);
    Line last = Iterables.getLast(ending, null);
    Line next = lines.peek();
    if (last != null
        && last.afterBlank()
        && next != null
        && !next.afterBlank()
        && isMeantAsGame(next)) {
      heading = last;
      return ending.subList(0, ending.size() - 1);
    }
    return ending;
  }

  private GameRecord.Builder game(List<Line> moves, ScoreSheet sheet) throws IOException {
    PositionLink link = new MoveLine(moves.get(0).plain()).link().orElse(null);
    if (link != null && link.form() == PositionLink.Form.PLAYOK_RECORD) {
      sheet.resultPhrases().forEach(phrase -> context.skipped(0, phrase));
      return LinkedRecord.read(moves.get(0), link, context);
    }
    if (moves.size() > 1) {
      String why = layout == Layout.COLUMN ? "each has a single move" : "their move numbers run on";
      context.note(Kind.LAYOUT, "assumed that " + moves.size() + " lines are one game: " + why);
    }
    ListedGame game = new ListedGame(moves, context);
    game.addResult(sheet.resultPhrases());
    lastStones = game.stoneCount();
    BoardSize size = game.size();
    Line last = moves.get(moves.size() - 1);
    if (last.unended() && last.number() > 1 && game.mayLackADigit(size)) {
      context.mayBeCutOff(last);
    }
    return sheet.withPlayers(game.toRecord(size));
  }
}
