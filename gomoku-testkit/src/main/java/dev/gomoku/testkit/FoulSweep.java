package dev.gomoku.testkit;

import com.google.common.collect.Lists;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.testkit.Sketch.Mark;
import java.util.List;
import java.util.Optional;

/** Constructs the moves that are fouls or nearly are. */
final class FoulSweep {
  private static final String THREE = "..X*X..";
  private static final String FOUR = ".X*XX.";
  private static final String FIVE = ".XX*XX.";
  private static final String SIX = "XX*XXX";

  /** What a move can make in one line, as {@link Pen#draw} reads it. */
  private static final List<String> SHAPES =
      List.of(
          // Threes.
          THREE,
          "..*XX..",
          "..XX*..",
          ".*X.X.",
          ".X.*X.",
          ".XX.*.",
          "O.*XX..",
          "..*XX.O",
          "X..*XX...",
          "O.X*.X.O",
          // No threes: shut in, too wide, or growing into an overline.
          "O*XX..",
          "..X*XO",
          "O.X*X.O",
          "O*X.X.",
          ".X.*.X.",
          "X..X*X..X",
          "O.X*X..X",
          "X.*X.X.",
          "..*X..",
          ".XO*X.",
          // Fours.
          FOUR,
          "O*XXX.",
          ".XXX*O",
          ".*.XXX.",
          "OX*.XXO",
          ".X*X.X.",
          "X.X*XX..",
          // No fours: shut in, or growing into an overline.
          "OX*XXO",
          ".X*X.XX.",
          "X.X*XX.X",
          "OX*XX.X",
          // Two fours, and one that looks like two.
          ".X.X*X.X.",
          ".XX.*X.XX.",
          ".XXX.*.XXX.",
          ".XX.X*X.X.",
          // Fives and overlines.
          FIVE,
          "O*XXXXO",
          SIX,
          "XXXX*X",
          "XXX*XXX",
          "XXXX*XXXX");

  private static final ReferenceDirection[] DIRECTIONS = ReferenceDirection.values();

  private final SweepDraft draft;
  private final BoardSize size;
  private final Side side;

  private FoulSweep(SweepDraft draft, Side side) {
    this.draft = draft;
    this.size = draft.start.size();
    this.side = side;
  }

  static List<Placement> of(Rules rules, BoardSize size) {
    SweepDraft draft = new SweepDraft(rules, size);
    List<Placement> drawnGame = Filling.drawnGame(draft.start);
    for (Side side : FoulCases.restrictedSides(rules)) {
      FoulSweep sweep = new FoulSweep(draft, side);
      sweep.shapesThatMeet();
      sweep.barredThrees();
      draft.addAll(drawnGame.stream().filter(move -> move.side() == side).toList());
      if (FoulCases.hasRoomForFouls(size)) {
        rules.forbidden(side).forEach(sweep::everywhere);
        sweep.atEveryStage(rules.forbidden(side).iterator().next());
      }
      if (FoulCases.hasRoomForNestedThrees(rules, size, side)) {
        sweep.nestedThrees();
      }
    }
    return draft.finish();
  }

  /** Each shape alone in each direction, each pair of shapes, and each with two threes or fours. */
  private void shapesThatMeet() {
    for (int i = 0; i < SHAPES.size(); i++) {
      String shape = SHAPES.get(i);
      for (ReferenceDirection direction : DIRECTIONS) {
        meet(size.center(), List.of(direction), shape);
      }
      for (String other : SHAPES.subList(i, SHAPES.size())) {
        meet(size.center(), ReferenceDirection.shuffled(draft.random), shape, other);
      }
      for (String twice : List.of(THREE, FOUR)) {
        meet(size.center(), ReferenceDirection.shuffled(draft.random), shape, twice, twice);
      }
    }
    List<String> plain = List.of(THREE, FOUR, FIVE, SIX);
    for (List<ReferenceDirection> two :
        Lists.cartesianProduct(List.of(DIRECTIONS), List.of(DIRECTIONS))) {
      if (two.get(0).compareTo(two.get(1)) < 0) {
        Lists.cartesianProduct(plain, plain)
            .forEach(shapes -> meet(size.center(), two, shapes.get(0), shapes.get(1)));
      }
    }
    // Near an edge, the same shapes lose stones and room to grow.
    for (Cell cell : size.cells()) {
      if (Math.min(
              Math.min(cell.x(), size.width() - 1 - cell.x()),
              Math.min(cell.y(), size.height() - 1 - cell.y()))
          < 3) {
        meet(cell, ReferenceDirection.shuffled(draft.random), THREE, "..*XX..");
        meet(cell, ReferenceDirection.shuffled(draft.random), "..XX*..", ".X.*X.");
      }
    }
  }

  private void meet(Cell focus, List<ReferenceDirection> directions, String... shapes) {
    Pen pen = draft.pen(focus, directions.get(0));
    for (int i = 0; i < shapes.length; i++) {
      pen.turnedTo(directions.get(i)).draw(shapes[i]);
    }
    draft.add(side, pen.sketch());
  }

  /** Two threes, of which one has other shapes at a point that would make it a straight four. */
  private void barredThrees() {
    List<List<String>> obstacles =
        List.of(
            List.of(SIX),
            List.of(FIVE),
            List.of(FOUR),
            List.of(THREE),
            List.of(THREE, THREE),
            List.of(THREE, "O.X*X.O"),
            List.of(".X.X*X.X."),
            List.of(FIVE, SIX));
    for (ReferenceDirection direction : DIRECTIONS) {
      for (List<String> obstacle : obstacles) {
        bar(direction, ".*X.X.", obstacle, 2);
        bar(direction, THREE, obstacle, 2);
        bar(direction, THREE, obstacle, -2);
        bar(direction, THREE, obstacle, -2, 2);
        bar(direction, "O.X*X..", obstacle, 2);
      }
    }
  }

  private void bar(
      ReferenceDirection direction, String three, List<String> obstacle, int... points) {
    Pen pen = draft.pen(size.center(), direction);
    pen.draw(three);
    int plain = draft.random.nextInt(3);
    pen.crossing(0).get(plain).draw(THREE);
    for (int point : points) {
      for (int i = 0; i < obstacle.size(); i++) {
        // Lines that run beside the plain three do not cut it.
        pen.crossing(point).get((plain + i) % 3).draw(obstacle.get(i));
      }
    }
    draft.add(side, pen.sketch());
  }

  private void nestedThrees() {
    FoulSketcher sketcher = new FoulSketcher(draft.start, draft.random);
    for (int depth = 1; depth <= FoulCases.DEEPEST; depth++) {
      int wanted = depth;
      draft.search(
          side, () -> sketcher.nestedThrees(wanted), move -> FoulCases.needsDepth(move, wanted));
    }
  }

  private void everywhere(Foul foul) {
    for (Cell cell : FoulCases.places(size, foul)) {
      draft.search(
          side,
          () -> sketch(foul, cell),
          move -> Verdict.of(move).foul().equals(Optional.of(foul)));
    }
  }

  private Sketch sketch(Foul foul, Cell focus) {
    List<ReferenceDirection> directions = ReferenceDirection.shuffled(draft.random);
    Pen pen = draft.pen(focus, directions.get(0));
    int length = foul == Foul.OVERLINE ? 6 : foul == Foul.DOUBLE_FOUR ? 4 : 3;
    for (ReferenceDirection direction : directions.subList(0, foul == Foul.OVERLINE ? 1 : 2)) {
      pen.turnedTo(direction).fill(-draft.random.nextInt(length), length, Mark.OWN);
    }
    return pen.sketch();
  }

  private void atEveryStage(Foul foul) {
    List<String> stones =
        switch (foul) {
          case OVERLINE -> List.of("a1", "b1", "d1", "e1", "f1", "c1");
          case DOUBLE_FOUR -> List.of("b1", "c1", "d1", "a2", "a3", "a4", "a1");
          case DOUBLE_THREE -> List.of("c2", "d2", "b3", "b4", "b2");
        };
    List<Cell> cells = Lists.transform(stones, Cell::parse);
    Filling.Shape shape =
        new Filling.Shape(
            List.copyOf(cells.subList(0, cells.size() - 1)), cells.get(cells.size() - 1));
    draft.addAll(
        Filling.atEveryStage(
            draft.start,
            side,
            List.of(shape),
            new Verdict(false, Optional.of(foul)),
            FoulCases.SPARE_CELLS));
  }
}
