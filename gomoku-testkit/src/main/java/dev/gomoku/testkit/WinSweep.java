package dev.gomoku.testkit;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.testkit.Sketch.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Constructs the moves that win or nearly do. */
final class WinSweep {
  /** What lies beyond the end of a run, read outwards. */
  private static final List<String> ENDS = List.of("..", ".X", ".O", "O.", "OX");

  private static final Set<ReferenceDirection> DIRECTIONS = EnumSet.allOf(ReferenceDirection.class);

  private final SweepDraft draft;
  private final Rules rules;
  private final BoardSize size;
  private final int five;

  private WinSweep(Rules rules, BoardSize size) {
    this.draft = new SweepDraft(rules, size);
    this.rules = rules;
    this.size = size;
    this.five = rules.runLength();
  }

  static List<Placement> of(Rules rules, BoardSize size) {
    WinSweep sweep = new WinSweep(rules, size);
    sweep.everyFive();
    sweep.wrappedRuns();
    sweep.draft.addAll(Filling.drawnGame(sweep.draft.start));
    for (Side side : Side.values()) {
      for (ReferenceDirection direction : DIRECTIONS) {
        BoardLine line = BoardLine.longest(size, direction);
        sweep.everyLength(side, line);
        sweep.everyPairOfEnds(side, line);
        sweep.brokenRuns(side, line);
        sweep.crossingRuns(side, direction);
        sweep.besideADeadRun(side, line);
      }
      sweep.severalFives(side);
      sweep.draft.addAll(winsAtEveryStage(sweep.draft.start, side));
    }
    return sweep.draft.finish();
  }

  static List<Placement> winsAtEveryStage(Game start, Side side) {
    List<Filling.Shape> shapes = new ArrayList<>();
    for (BoardLine run : BoardLine.stretches(start.size(), start.rules().runLength())) {
      for (Cell focus : run.cells()) {
        shapes.add(
            new Filling.Shape(
                run.cells().stream().filter(cell -> !cell.equals(focus)).toList(), focus));
      }
    }
    Collections.shuffle(shapes, new Random(1));
    // A full board leaves a run no open end, and only the edge does not shut it in.
    shapes.removeIf(shape -> !touchesEdge(shape, start.size()));
    return Filling.atEveryStage(start, side, shapes, new Verdict(true, Optional.empty()), 0);
  }

  private static boolean touchesEdge(Filling.Shape shape, BoardSize size) {
    return shape.stones().stream()
        .anyMatch(
            cell -> cell.x() % (size.width() - 1) == 0 || cell.y() % (size.height() - 1) == 0);
  }

  /** Every place for a winning run, with each of its stones as the last, the sides taking turns. */
  private void everyFive() {
    int turn = 0;
    for (BoardLine run : BoardLine.stretches(size, five)) {
      turn++;
      for (int last = 0; last < five; last++) {
        Side side = (turn + last) % 2 == 0 ? Side.BLACK : Side.WHITE;
        draw(side, run, last, "." + run(five, last) + ".");
      }
    }
  }

  /** At both ends of the line and in its middle. */
  private void everyLength(Side side, BoardLine line) {
    for (int length = 1; length <= WinCases.longestRun(rules, side, line); length++) {
      for (int last = 0; last < length; last++) {
        int after = length - 1 - last;
        boolean joinsShortRuns = last < five && after < five;
        boolean joinsAnOverline = length >= 2 * five && last < 2 && after != five;
        if (joinsShortRuns || joinsAnOverline) {
          for (int first : starts(line, length)) {
            draw(side, line, first + last, "." + run(length, last) + ".");
          }
        }
      }
    }
  }

  private void everyPairOfEnds(Side side, BoardLine line) {
    for (int length = five; length <= Math.min(five + 1, line.length()); length++) {
      for (int first : starts(line, length)) {
        for (String before : first == 0 ? List.of("") : ENDS) {
          for (String after : first + length == line.length() ? List.of("") : ENDS) {
            int last = draft.random.nextInt(length - five, five);
            draw(
                side,
                line,
                first + last,
                new StringBuilder(before).reverse() + run(length, last) + after);
          }
        }
      }
    }
  }

  /** Runs with a gap or an opposing stone in them, and the opponent's runs that the move blocks. */
  private void brokenRuns(Side side, BoardLine line) {
    for (int length = five; length <= Math.min(five + 1, line.length()); length++) {
      int first = (line.length() - length) / 2;
      for (int last = 0; last < length; last++) {
        for (int hole = 1; hole < length - 1; hole++) {
          for (String filler : hole == last ? List.<String>of() : List.of(".", "O")) {
            StringBuilder run =
                new StringBuilder(run(length, last)).replace(hole, hole + 1, filler);
            draw(side, line, first + last, "." + run + ".");
          }
        }
        if (length == five) {
          draw(side, line, first + last, run(length, last).replace('X', 'O'));
        }
      }
    }
  }

  /** A five or a short run, across a run that is short, too long, shut in or the opponent's. */
  private void crossingRuns(Side side, ReferenceDirection direction) {
    String exact = run(five, five / 2);
    String tooShort = "." + run(five - 1, five / 2) + ".";
    List<String> others =
        List.of(tooShort, run(five + 1, five / 2), "O" + exact + "O", exact.replace('X', 'O'));
    for (ReferenceDirection across : Sets.difference(DIRECTIONS, Set.of(direction))) {
      for (String own : List.of("." + exact + ".", tooShort)) {
        for (String other : others) {
          Pen pen = draft.pen(size.center(), direction);
          pen.draw(own);
          pen.turnedTo(across).draw(other);
          draft.add(side, pen.sketch());
        }
      }
    }
  }

  /** A move elsewhere, with a run on the board that has not won: an overline or a shut-in five. */
  private void besideADeadRun(Side side, BoardLine line) {
    List<String> deadRuns = new ArrayList<>();
    if (rules.overline(side) == Overline.NO_WIN) {
      deadRuns.add("X".repeat(five + 1));
    }
    if (rules.blockedEnds()) {
      deadRuns.add("O" + "X".repeat(five) + "O");
    }
    for (String dead : deadRuns) {
      for (String own : List.of("*", "." + run(five, 0) + ".")) {
        Pen pen = draft.pen(line.cells().get(line.length() / 2), line.direction());
        pen.draw(own);
        new Pen(pen.sketch(), 0, 0, ReferenceDirection.ROW).draw(dead);
        draft.add(side, pen.sketch());
      }
    }
  }

  private void severalFives(Side side) {
    for (Set<ReferenceDirection> directions : Sets.powerSet(DIRECTIONS)) {
      if (directions.size() > 1 && WinCases.hasRoomForFives(rules, size, side, directions.size())) {
        draft.search(
            side,
            () -> star(directions),
            move -> WinCases.winningLines(move).size() == directions.size());
      }
    }
  }

  private Sketch star(Set<ReferenceDirection> directions) {
    Cell centre = size.center();
    Cell focus =
        Cell.of(centre.x() + draft.random.nextInt(-1, 2), centre.y() + draft.random.nextInt(-1, 2));
    Pen pen = draft.pen(focus, ReferenceDirection.ROW);
    directions.forEach(
        direction -> pen.turnedTo(direction).draw(run(five, draft.random.nextInt(five))));
    return pen.sketch();
  }

  /** Runs that leave the board, at each split, in the first, the middle and the last line. */
  private void wrappedRuns() {
    for (ReferenceDirection direction : DIRECTIONS) {
      for (Wrap wrap : Wrap.leaving(direction)) {
        for (int inside = 1; inside < five; inside++) {
          for (int half = 0; half <= 2; half++) {
            List<Cell> cells =
                wrap.cells(size, direction, half * (wrap.exits(size) - 1) / 2, inside, five);
            for (Cell focus : List.of(cells.get(0), cells.get(five - 1))) {
              Sketch sketch = draft.pen(focus, direction).sketch();
              cells.forEach(cell -> sketch.mark(cell.x(), cell.y(), Mark.OWN));
              draft.add(inside % 2 == 0 ? Side.BLACK : Side.WHITE, sketch);
            }
          }
        }
      }
    }
  }

  private void draw(Side side, BoardLine line, int focus, String shape) {
    Pen pen = draft.pen(line.cells().get(focus), line.direction());
    pen.draw(shape);
    draft.add(side, pen.sketch());
  }

  private static Set<Integer> starts(BoardLine line, int length) {
    return ImmutableSet.of(0, (line.length() - length) / 2, line.length() - length);
  }

  private static String run(int length, int last) {
    return "X".repeat(last) + "*" + "X".repeat(length - 1 - last);
  }
}
