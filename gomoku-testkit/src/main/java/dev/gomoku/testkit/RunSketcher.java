package dev.gomoku.testkit;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.testkit.Sketch.Mark;
import java.util.List;
import java.util.Random;

/** Sketches what win checks get wrong: runs of about the winning length, often at an edge. */
final class RunSketcher {
  private final Game start;
  private final BoardSize size;
  private final int runLength;
  private final Random random;

  RunSketcher(Game start, Random random) {
    this.start = start;
    this.size = start.position().size();
    this.runLength = start.rules().runLength();
    this.random = random;
  }

  Sketch sketch() {
    return random.nextInt(5) == 0 ? wrappedRun() : straightRun();
  }

  private Sketch straightRun() {
    List<ReferenceDirection> directions = ReferenceDirection.shuffled(random);
    ReferenceDirection direction = directions.get(0);
    int length = length();
    int behind = random.nextInt(length);
    Cell focus =
        Cell.of(
            coordinate(size.width(), direction.stepX, behind, length),
            coordinate(size.height(), direction.stepY, behind, length));
    Sketch sketch = new Sketch(start, focus, random);
    drawRun(new Pen(sketch, focus.x(), focus.y(), direction), -behind, length, Mark.OWN);
    if (random.nextInt(4) == 0) {
      int crossing = random.nextBoolean() ? length() : random.nextInt(2, runLength);
      Mark stones = random.nextInt(4) == 0 ? Mark.ENEMY : Mark.OWN;
      drawRun(
          new Pen(sketch, focus.x(), focus.y(), directions.get(1)),
          -random.nextInt(crossing),
          crossing,
          stones);
    }
    sketch.scatter(random.nextInt(4) == 0 ? random.nextInt(30) : 0, runLength);
    return sketch;
  }

  private int length() {
    return switch (random.nextInt(10)) {
      case 0 -> runLength - 1;
      case 1, 2 -> runLength + 1;
      case 3 -> random.nextInt(runLength + 2, 2 * runLength);
      default -> runLength;
    };
  }

  /** Places the focus along one axis so that the run fits, as often as not against an edge. */
  private int coordinate(int side, int step, int behind, int length) {
    int toFirst = -behind * step;
    int toLast = (length - 1 - behind) * step;
    int lowest = -Math.min(toFirst, toLast);
    int highest = side - 1 - Math.max(toFirst, toLast);
    if (lowest > highest) {
      return random.nextInt(side);
    }
    return switch (random.nextInt(4)) {
      case 0 -> lowest;
      case 1 -> highest;
      default -> random.nextInt(lowest, highest + 1);
    };
  }

  private void drawRun(Pen pen, int first, int length, Mark stones) {
    if (random.nextInt(6) == 0) {
      pen.mark(first + random.nextInt(length), random.nextBoolean() ? Mark.EMPTY : Mark.ENEMY);
    }
    pen.fill(first, length, stones);
    if (random.nextInt(5) == 0) {
      pen.mark(first - 1, Mark.ENEMY);
      pen.mark(first + length, Mark.ENEMY);
    }
    drawEnd(pen, first - 1, first - 2);
    drawEnd(pen, first + length, first + length + 1);
  }

  private void drawEnd(Pen pen, int end, int beyond) {
    pen.mark(end, random.nextInt(4) == 0 ? Mark.ENEMY : Mark.EMPTY);
    if (random.nextInt(3) == 0) {
      pen.mark(beyond, random.nextBoolean() ? Mark.OWN : Mark.ENEMY);
    }
  }

  /** A run that would win if the board were one long row, one long column or a torus. */
  private Sketch wrappedRun() {
    ReferenceDirection direction = ReferenceDirection.shuffled(random).get(0);
    List<Wrap> wraps = Wrap.leaving(direction);
    Wrap wrap = wraps.get(random.nextInt(wraps.size()));
    List<Cell> cells =
        wrap.cells(
            size,
            direction,
            random.nextInt(wrap.exits(size)),
            random.nextInt(1, runLength),
            runLength);
    Sketch sketch = new Sketch(start, cells.get(random.nextInt(runLength)), random);
    cells.forEach(cell -> sketch.mark(cell.x(), cell.y(), Mark.OWN));
    return sketch;
  }
}
