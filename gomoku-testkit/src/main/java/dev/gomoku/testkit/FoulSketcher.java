package dev.gomoku.testkit;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.testkit.Sketch.Mark;
import java.util.List;
import java.util.Random;

/** Sketches what foul tests get wrong: threes and fours that meet, and threes that are false. */
final class FoulSketcher {

  private final Game start;
  private final Random random;

  FoulSketcher(Game start, Random random) {
    this.start = start;
    this.random = random;
  }

  Sketch sketch() {
    BoardSize size = start.position().size();
    Cell focus = Cell.of(coordinate(size.width()), coordinate(size.height()));
    Sketch sketch = new Sketch(start, focus, random);
    Pen first = new Pen(sketch, focus.x(), focus.y(), ReferenceDirection.shuffled(random).get(0));
    List<Pen> others = first.crossing(0, random);
    switch (random.nextInt(10)) {
      case 0 -> sketch.scatter(random.nextInt(30, 90), 4);
      case 1 -> twoFoursInALine(first);
      case 2, 3, 4 -> {
        anyShape(first);
        others.subList(0, random.nextInt(1, 3)).forEach(this::anyShape);
      }
      default -> doubleThree(first, others.get(0), FoulCases.DEEPEST);
    }
    sketch.scatter(random.nextInt(4) == 0 ? random.nextInt(20) : 0, 5);
    return sketch;
  }

  /** Two threes, one of which needs a point that makes two more, and so on to a depth. */
  Sketch nestedThrees(int depth) {
    Cell focus = start.size().center();
    Sketch sketch = new Sketch(start, focus, random);
    List<Pen> pens =
        new Pen(sketch, focus.x(), focus.y(), ReferenceDirection.shuffled(random).get(0))
            .crossing(0, random);
    for (int level = depth; level > 0; level--) {
      three(pens.get(0), false);
      pens = pens.get(1).crossing(three(pens.get(1), true), random);
    }
    three(pens.get(0), false);
    three(pens.get(1), false);
    return sketch;
  }

  /** Mostly near the middle, where nested shapes have room. */
  private int coordinate(int side) {
    return random.nextInt(4) == 0
        ? random.nextInt(side)
        : random.nextInt(side / 3, side - side / 3);
  }

  private void anyShape(Pen pen) {
    switch (random.nextInt(8)) {
      case 0 -> run(pen, 5);
      case 1 -> run(pen, 6);
      case 2, 3, 4 -> four(pen);
      default -> three(pen, false);
    }
    if (random.nextInt(3) == 0) {
      pen.mark(random.nextInt(-5, 6), random.nextBoolean() ? Mark.OWN : Mark.ENEMY);
    }
  }

  private void run(Pen pen, int length) {
    pen.fill(-random.nextInt(length), length, Mark.OWN);
  }

  private void four(Pen pen) {
    int first = -random.nextInt(5);
    pen.mark(otherPoint(first, 5), Mark.EMPTY);
    pen.fill(first, 5, Mark.OWN);
  }

  /** {@code X.XXX.X}, {@code XX.XX.XX} or {@code XXX.X.XXX}, at times one stone too long. */
  private void twoFoursInALine(Pen pen) {
    int middle = random.nextInt(1, 4);
    int first = -random.nextInt(middle);
    pen.mark(first - 1, Mark.EMPTY);
    pen.mark(first + middle, Mark.EMPTY);
    pen.fill(first + middle - 5, 10 - middle + (random.nextInt(4) == 0 ? 1 : 0), Mark.OWN);
  }

  /** Draws a three and returns its straight-four point, which on request is its only one. */
  private int three(Pen pen, boolean onePoint) {
    int first = -random.nextInt(4);
    int point = otherPoint(first, 4);
    pen.mark(point, Mark.EMPTY);
    pen.fill(first, 4, Mark.OWN);
    pen.mark(first - 1, random.nextInt(16) == 0 ? Mark.ENEMY : Mark.EMPTY);
    pen.mark(first + 4, Mark.EMPTY);
    if (onePoint && (point == first || point == first + 3)) {
      pen.mark(point == first ? first + 5 : first - 2, Mark.ENEMY);
    } else if (random.nextInt(10) == 0) {
      pen.mark(random.nextBoolean() ? first + 5 : first - 2, Mark.OWN);
    }
    return point;
  }

  /** Any of {@code length} points from {@code first} on, except point 0. */
  private int otherPoint(int first, int length) {
    int point = first + random.nextInt(length - 1);
    return point < 0 ? point : point + 1;
  }

  /** Two threes, of which the second may have its point barred, by a double-three among others. */
  private void doubleThree(Pen plain, Pen doubtful, int depth) {
    three(plain, false);
    boolean barred = depth > 0 && random.nextInt(4) != 0;
    int point = three(doubtful, barred);
    if (barred) {
      List<Pen> pens = doubtful.crossing(point, random);
      switch (random.nextInt(6)) {
        case 0 -> run(pens.get(0), 5);
        case 1 -> run(pens.get(0), 6);
        case 2 -> four(pens.get(0));
        default -> doubleThree(pens.get(0), pens.get(1), depth - 1);
      }
    }
  }
}
