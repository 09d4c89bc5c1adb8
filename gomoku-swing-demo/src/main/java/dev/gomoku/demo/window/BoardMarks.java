package dev.gomoku.demo.window;

import static java.util.function.Predicate.not;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.review.Hint;
import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.ai.review.ThreatPoint;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import dev.gomoku.core.explorer.KnownMove;
import dev.gomoku.core.explorer.KnownPosition;
import dev.gomoku.core.picture.Overlay;
import dev.gomoku.core.records.RecordCursor;
import dev.gomoku.demo.play.Controller;
import dev.gomoku.demo.settings.Setting;
import dev.gomoku.demo.text.Names;
import java.util.List;
import java.util.Optional;

/** Chooses the marks on the board. Later ones take the place of earlier ones on a point. */
final class BoardMarks {
  private static final int SUGGESTION = 0x0E9F6E;
  private static final int THREAT = 0xF26B1D;
  private static final int FORBIDDEN = 0xC81E1E;
  private static final int BRANCH = 0x1D5FD6;
  private static final int TRANSPOSED = 0x8E3FC9;
  private static final int RUNNER_UP = 0x4F6F94;
  private static final int MOVES_OF_A_LINE = 12;

  private final Context context;
  private final Controller controller;
  private final Game shown;
  private Overlay overlay;

  BoardMarks(Context context) {
    this.context = context;
    this.controller = context.controller();
    this.shown = controller.shown();
    this.overlay =
        Overlay.defaults()
            .with(Overlay.Feature.MOVE_NUMBERS, context.preferences().get(Setting.MOVE_NUMBERS));
  }

  Overlay overlay(Optional<Cell> pointer) {
    if (context.preferences().get(Setting.BLACK_FOULS)
        && shown.toMove() == Side.WHITE
        && !shown.isOver()) {
      shown.board().emptyCells().stream()
          .filter(cell -> shown.rules().foulAt(shown.board(), cell, Side.BLACK).isPresent())
          .forEach(cell -> mark(cell, Overlay.Shape.CROSS, FORBIDDEN));
    }
    addTree();
    controller.turns().offers().forEach(cell -> overlay = overlay.withGhost(cell, Side.BLACK));
    addAdvice();
    controller.coach().analysis().ifPresent(analysis -> addAnalysis(analysis, pointer));
    return overlay;
  }

  private void addTree() {
    RecordCursor cursor = controller.cursor();
    controller.explorer().here().ifPresent(this::addKnown);
    cursor.asides().forEach(node -> overlay = overlay.withLabels(node.labels()));
    overlay = overlay.withLabels(cursor.node().labels());
    if (controller.turns().canPlace() && !controller.replay().isRunning()) {
      cursor
          .branches()
          .forEach(next -> mark(next.node().move().orElseThrow(), Overlay.Shape.RING, BRANCH));
    }
  }

  /** Adds a collection's numbers of games, or what a library has here on its other lines. */
  private void addKnown(KnownPosition known) {
    boolean counted = controller.explorer().isCollection();
    // Beside the analysis, the counts would read as the numbers of its line.
    boolean noCounts = known.counts().games() < 2 || controller.isAnalysing();
    if (controller.replay().isRunning() || (counted && noCounts)) {
      return;
    }
    if (!counted) {
      overlay = overlay.withLabels(known.labels());
    }
    List<Move> own =
        controller.cursor().branches().stream()
            .map(next -> next.node().move().orElseThrow())
            .toList();
    for (KnownMove move : known.moves()) {
      Move point =
          move.equivalents().stream().filter(own::contains).findFirst().orElse(move.move());
      if (counted && move.counts().games() > 0 && point instanceof Cell cell) {
        overlay = overlay.withLabel(cell, String.valueOf(move.counts().games()));
      } else if (!counted && !own.contains(point)) {
        mark(point, Overlay.Shape.RING, TRANSPOSED);
      }
    }
  }

  private void addAdvice() {
    Optional<Hint> hint = controller.coach().hint();
    Optional<ReviewedMove> blamed = controller.verdict().filter(move -> move.mark().isPresent());
    hint.map(Hint::cells)
        .or(() -> blamed.flatMap(ReviewedMove::ignoredThreat).map(ThreatPoint::stones))
        .ifPresent(cells -> cells.forEach(cell -> mark(cell, Overlay.Shape.RING, THREAT)));
    hint.map(Hint::move)
        .or(() -> blamed.flatMap(ReviewedMove::betterMove))
        .ifPresent(move -> mark(move, Overlay.Shape.TARGET, SUGGESTION));
    controller
        .coach()
        .openingHint()
        .ifPresent(
            step ->
                Names.cellsOf(step.action())
                    .forEach(cell -> mark(cell, Overlay.Shape.TARGET, SUGGESTION)));
  }

  /**
   * Shows the best moves and the best one's line or, under the pointer, one move and all its line.
   */
  private void addAnalysis(Analysis analysis, Optional<Cell> pointer) {
    Optional<Line> pointed =
        analysis.lines().stream()
            .filter(line -> pointer.equals(Optional.of(line.move())))
            .findFirst();
    List<Line> rated = pointed.map(List::of).orElse(analysis.lines());
    overlay = overlay.withLine(shown.toMove(), numbered(pointed.orElse(analysis.line()), rated));
    for (Line line : rated) {
      if (line.move() instanceof Cell cell) {
        mark(cell, Overlay.Shape.DISC, cell.equals(analysis.move()) ? SUGGESTION : RUNNER_UP);
        overlay = overlay.withLabel(cell, context.commentary().advice().label(line.score()));
      }
    }
  }

  /** Returns a line up to its first reply on a point that shows a win chance. */
  static List<Move> numbered(Line line, List<Line> rated) {
    List<Move> others = rated.stream().map(Line::move).filter(not(line.move()::equals)).toList();
    return line.moves().stream().limit(MOVES_OF_A_LINE).takeWhile(not(others::contains)).toList();
  }

  private void mark(Move move, Overlay.Shape shape, int rgb) {
    if (move instanceof Cell cell) {
      overlay = overlay.withMark(cell, shape, rgb);
    }
  }
}
