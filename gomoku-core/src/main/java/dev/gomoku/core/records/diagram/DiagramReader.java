package dev.gomoku.core.records.diagram;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.common.GameSource;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordDraft;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.common.TextLines;
import dev.gomoku.core.records.common.TextLines.Line;
import dev.gomoku.core.records.text.TextSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads each board that is drawn in a text as a set-up. */
public final class DiagramReader implements GameSource {
  private final TextLines lines;
  private final ReadContext context;
  private List<Line> titles = ImmutableList.of();

  public DiagramReader(TextSource in, ReadContext context) {
    this.lines = new TextLines(in, context);
    this.context = context;
  }

  public static boolean isRow(String plainLine) {
    return DiagramRow.of(plainLine) != null;
  }

  /**
   * Three rows in a run must show a board: by their numbers, as a square, or with equal widths and
   * a stone.
   */
  public static boolean recognises(List<String> head) {
    List<DiagramRow> run = new ArrayList<>();
    for (String line : head) {
      DiagramRow row = DiagramRow.of(line);
      if (row != null) {
        run.add(row);
      } else if (showsABoard(run)) {
        return true;
      } else {
        run.clear();
      }
    }
    return showsABoard(run);
  }

  /** Counts the stones in all the diagrams of a text. */
  public static int stoneCount(List<String> head) {
    return head.stream()
        .map(DiagramRow::of)
        .mapToInt(row -> row == null ? 0 : DiagramRow.STONE.countIn(row.points()))
        .sum();
  }

  private static boolean showsABoard(List<DiagramRow> run) {
    if (run.stream().filter(DiagramRow::isNumbered).count() >= BoardSize.MIN_SIDE) {
      return true;
    }
    Multiset<Integer> widths =
        HashMultiset.create(Lists.transform(run, row -> row.points().length()));
    boolean square = run.size() >= BoardSize.MIN_SIDE && widths.count(run.size()) == run.size();
    return square
        || run.stream()
            .filter(row -> widths.count(row.points().length()) >= BoardSize.MIN_SIDE)
            .anyMatch(DiagramReader::hasAStoneAndNoOtherSign);
  }

  private static boolean hasAStoneAndNoOtherSign(DiagramRow row) {
    return DiagramRow.STONE.matchesAnyOf(row.points())
        && DiagramRow.KNOWN.matchesAllOf(row.points());
  }

  private static boolean isWords(Line line) {
    return !isRow(line.plain()) && ColumnLabels.of(line.plain()) == null;
  }

  @Override
  public @Nullable RecordDraft next() throws IOException {
    DiagramCaption caption = new DiagramCaption();
    for (Line first = toNextDrawing(caption); first != null; first = toNextDrawing(caption)) {
      context.startAt(first.number());
      ColumnLabels above = takeLabels();
      OneDiagram diagram = new OneDiagram();
      List<Line> rows = lines.takeWhile(diagram);
      if (diagram.isOnlyARule()) {
        (rows.isEmpty() ? ImmutableList.of(first) : rows)
            .forEach(line -> context.skipped(line.number(), line.text()));
        continue;
      }
      Line after = lines.peek();
      boolean apart = after != null && after.afterBlank() && !diagram.doubleSpaced;
      ColumnLabels below = apart && above != null ? null : takeLabels();
      takeCaption(caption);
      if (above != null && below != null && !above.equals(below)) {
        throw context.error("the labels above and below the diagram differ");
      }
      DiagramGrid grid = new DiagramGrid(rows, above == null ? below : above, context);
      return lines.finish(setUp(grid, caption));
    }
    return null;
  }

  /** Reads the words above a drawing, and returns its first line without taking it. */
  private @Nullable Line toNextDrawing(DiagramCaption caption) throws IOException {
    titles.forEach(title -> caption.read(title, context));
    titles = ImmutableList.of();
    for (Line line = lines.peek(); line != null && isWords(line); line = lines.peek()) {
      lines.startGame();
      caption.read(line, context);
    }
    return lines.peek();
  }

  private @Nullable ColumnLabels takeLabels() throws IOException {
    Line line = lines.peek();
    ColumnLabels labels = line == null ? null : ColumnLabels.of(line.plain());
    if (labels != null) {
      lines.take();
    }
    return labels;
  }

  /** Words between two diagrams belong to the first as far as a blank line, or else to the next. */
  private void takeCaption(DiagramCaption caption) throws IOException {
    List<Line> words = lines.takeWhile(DiagramReader::isWords);
    Line next = lines.peek();
    int ours = Iterables.indexOf(words, line -> !DiagramCaption.isOurs(line));
    int blank = Iterables.indexOf(words, Line::afterBlank);
    boolean all = next == null || ours < 0 || (blank < 0 && next.afterBlank());
    int end = all ? words.size() : Math.max(ours, blank);
    words.subList(0, end).forEach(line -> caption.read(line, context));
    titles = words.subList(end, words.size());
  }

  /** A diagram ends where the numbers of its rows start again or, with none, at a blank line. */
  private static final class OneDiagram implements Predicate<Line> {
    private int firstNumber = DiagramRow.UNNUMBERED;
    private int taken;
    private boolean straight = true;
    private boolean stones;
    private boolean doubleSpaced;

    @Override
    public boolean test(Line line) {
      DiagramRow row = DiagramRow.of(line.plain());
      if (row == null) {
        return false;
      }
      doubleSpaced = taken == 1 ? (line.afterBlank() && !straight) : doubleSpaced;
      boolean ended =
          (row.isNumbered() && firstNumber != DiagramRow.UNNUMBERED)
              ? row.number() == firstNumber || (line.afterBlank() && !doubleSpaced)
              : taken > 0 && line.afterBlank() && !doubleSpaced;
      if (!ended) {
        firstNumber = firstNumber == DiagramRow.UNNUMBERED ? row.number() : firstNumber;
        straight &= row.isStraightLine();
        stones |= hasAStoneAndNoOtherSign(row);
        taken++;
      }
      return !ended;
    }

    /** Tells whether the lines only set parts of the text apart. */
    boolean isOnlyARule() {
      return !stones && firstNumber == DiagramRow.UNNUMBERED && taken < BoardSize.MIN_SIDE;
    }
  }

  private GameRecord.Builder setUp(DiagramGrid grid, DiagramCaption caption) throws RecordProblem {
    try {
      Board board = grid.board();
      Set<Cell> forbidden =
          ImmutableSet.copyOf(
              grid.cells(DiagramRow.FOUL_DIGIT.or(CharMatcher.is(DiagramRow.FORBIDDEN))));
      requireFouls(grid.cells(DiagramRow.FOUL_DIGIT), board);
      Optional<Side> stated =
          caption.toMove().isPresent() ? caption.toMove() : grid.lastMover().map(Side::opponent);
      Side toMove = stated.orElseGet(() -> assumedTurn(board));
      Rules rules =
          caption
              .rules()
              .map(context::statedRules)
              .orElseGet(() -> assumedRules(board, toMove, forbidden));
      return GameRecord.builder(Position.of(rules, board, toMove))
          .tree(MoveNode.empty().withComment(caption.comment()));
    } catch (IllegalArgumentException e) {
      throw context.error("in the diagram, " + e.getMessage());
    }
  }

  /** Other diagrams number their stones, and such a stone must not be read as an empty point. */
  private void requireFouls(List<Cell> digits, Board board) throws RecordProblem {
    Set<Cell> fouls =
        digits.isEmpty()
            ? ImmutableSet.of()
            : Position.of(Rules.renju(), board, Side.BLACK).forbiddenCells().keySet();
    for (Cell digit : digits) {
      if (!fouls.contains(digit)) {
        throw context.error(
            "the diagram has a digit on "
                + digit
                + ", which is no forbidden point: draw a stone as X or O");
      }
    }
  }

  private Side assumedTurn(Board board) {
    Side toMove =
        board.stones(Side.BLACK).size() > board.stones(Side.WHITE).size() ? Side.WHITE : Side.BLACK;
    context.note(Kind.TURN, "assumed that " + toMove + " is to move, by the numbers of stones");
    return toMove;
  }

  private Rules assumedRules(Board board, Side toMove, Set<Cell> forbidden) {
    if (forbidden.isEmpty()) {
      return context.unstatedRules();
    }
    Rules likely =
        ImmutableList.of(Rules.renju(), Rules.omok()).stream()
            .filter(
                rules ->
                    Position.of(rules, board, toMove).forbiddenCells().keySet().equals(forbidden))
            .findFirst()
            .orElse(Rules.renju());
    return context.assumedRules(likely, "the diagram marks forbidden points");
  }
}
