package dev.gomoku.core.records.diagram;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.common.TextLines.Line;
import dev.gomoku.core.records.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows of one diagram, checked against each other and put on a board. */
final class DiagramGrid {
  private record PlacedRow(DiagramRow row, int line) {
    int width() {
      return row.points().length();
    }
  }

  private final ReadContext context;
  private final List<PlacedRow> rows = new ArrayList<>();
  private final ColumnLabels columns;
  private final boolean countsDown;
  private final int lowestRow;

  DiagramGrid(List<Line> lines, @Nullable ColumnLabels labels, ReadContext context)
      throws RecordProblem {
    this.context = context;
    for (Line line : lines) {
      rows.add(new PlacedRow(Objects.requireNonNull(DiagramRow.of(line.plain())), line.number()));
    }
    removeDrawing();
    if (rows.size() < BoardSize.MIN_SIDE) {
      throw context.error("a diagram needs at least 3 rows, and this has " + rows.size());
    }
    columns = labels == null ? new ColumnLabels(rows.get(0).width(), 0, false, false) : labels;
    int top = rows.get(0).row().number();
    countsDown = rows.get(1).row().number() > top;
    lowestRow = Math.max(Math.min(top, rows.get(rows.size() - 1).row().number()) - 1, 0);
    for (int i = 0; i < rows.size(); i++) {
      checkPoints(rows.get(i), labels == null ? "the first row has " : "the labels name ");
      checkNumber(rows.get(i), top == DiagramRow.UNNUMBERED ? top : top + (countsDown ? i : -i));
    }
  }

  /** Takes away frames and the lines between points, which are drawn with the signs of points. */
  private void removeDrawing() {
    rows.removeIf(placed -> placed.row().isSpacer());
    boolean numbered = rows.stream().anyMatch(placed -> placed.row().isNumbered());
    if (numbered) {
      rows.removeIf(placed -> placed.row().isStraightLine());
    }
    if (rows.stream().allMatch(placed -> placed.row().isJoined())) {
      rows.replaceAll(placed -> new PlacedRow(placed.row().withoutJoins(), placed.line()));
    }
    if (rows.size() > BoardSize.MIN_SIDE) {
      int width = rows.get(rows.size() / 2).width();
      List<PlacedRow> edges = ImmutableList.of(rows.get(0), rows.get(rows.size() - 1));
      // One edge alone may be a row that has lost a point.
      if (edges.stream().allMatch(edge -> edge.row().isStraightLine() && edge.width() != width)) {
        rows.removeAll(edges);
      }
    }
  }

  private void checkPoints(PlacedRow placed, String standard) throws RecordProblem {
    String unknown = DiagramRow.KNOWN.or(DiagramRow.FOUL_DIGIT).removeFrom(placed.row().points());
    if (!unknown.isEmpty()) {
      throw context.error(
          placed.line(),
          TypedText.quote(unknown.substring(0, unknown.offsetByCodePoints(0, 1)))
              + " is no point of a diagram: X is Black, O White and . empty");
    }
    if (placed.width() != columns.count()) {
      throw context.error(
          placed.line(),
          "this row has " + placed.width() + " points, but " + standard + columns.count());
    }
  }

  private void checkNumber(PlacedRow placed, int expected) throws RecordProblem {
    if (placed.row().number() != expected || (expected < 0 && rows.get(0).row().isNumbered())) {
      throw context.error(
          placed.line(), "the rows' numbers do not run on here, so a row may be missing");
    }
  }

  Board board() throws RecordProblem {
    int width = columns.lowest() + columns.count();
    int height = lowestRow + rows.size();
    if (Math.max(width, height) > BoardSize.MAX_SIDE) {
      throw context.error("the diagram is " + width + "x" + height + ", and a side is at most 26");
    }
    noteLabels();
    BoardSize size;
    if (lowestRow > 0 || columns.lowest() > 0) {
      context.note(
          Kind.DAMAGED,
          "the diagram is cut off or shows a part of a board; the rest is left empty");
      size = context.assumedSize(usual -> usual.contains(width - 1, height - 1));
    } else {
      size = context.statedSize(new BoardSize(width, height));
    }
    return Board.of(size, cells(DiagramRow.BLACK), cells(DiagramRow.WHITE));
  }

  private void noteLabels() {
    if (countsDown) {
      context.note(
          Kind.ROWS,
          "followed the rows' numbers, so the diagram's top row is row " + (lowestRow + 1));
    }
    if (columns.skipsI()) {
      context.note(Kind.SKIPPED, "the letters leave out i, so the diagram's column j is i here");
    }
  }

  /** Returns the points that have one of some signs. */
  List<Cell> cells(CharMatcher signs) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      String points = rows.get(i).row().points();
      int y = lowestRow + (countsDown ? i : rows.size() - 1 - i);
      for (int at = signs.indexIn(points); at >= 0; at = signs.indexIn(points, at + 1)) {
        cells.add(Cell.of(columns.column(at), y));
      }
    }
    return cells;
  }

  /** Returns whose stone is marked as the last move. */
  Optional<Side> lastMover() {
    String marked = rows.stream().map(placed -> placed.row().last()).reduce("", String::concat);
    return marked.length() == 1
        ? Optional.of(DiagramRow.BLACK.matchesAllOf(marked) ? Side.BLACK : Side.WHITE)
        : Optional.empty();
  }
}
