package dev.gomoku.testkit;

import dev.gomoku.core.Rules;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A right foul test for Renju and Omok, as people write it. A subclass adds one mistake. */
abstract class PlainFoulCheck extends GridCheck implements ForbiddenMoveContract {
  /** How many stones are being tried, the move itself included. */
  int depth;

  /** A line through a stone, whose points are numbered from it. */
  final class Ray {
    private final int originX;
    private final int originY;
    private final int[] step;

    Ray(int originX, int originY, int[] step) {
      this.originX = originX;
      this.originY = originY;
      this.step = step;
    }

    int x(int point) {
      return originX + point * step[0];
    }

    int y(int point) {
      return originY + point * step[1];
    }

    int at(int point) {
      return PlainFoulCheck.this.at(x(point), y(point));
    }

    /** The first point past the run, forwards or backwards. */
    int end(int way) {
      int point = way;
      while (at(point) == stone) {
        point += way;
      }
      return point;
    }

    int run() {
      return end(1) - end(-1) - 1;
    }

    IntStream endsThatMake(BooleanSupplier shape) {
      return IntStream.of(end(-1), end(1)).filter(i -> at(i) == 0 && with(x(i), y(i), shape));
    }
  }

  @Override
  public Rules rules() {
    return rules;
  }

  @Override
  public boolean isForbidden(Placement move) {
    load(move);
    grid[x][y] = 0;
    return verdict();
  }

  boolean verdict() {
    return forbids(x, y);
  }

  final boolean forbids(int x, int y) {
    depth++;
    boolean foul =
        with(
            x,
            y,
            () ->
                !makesFive(x, y)
                    && (rays(x, y).anyMatch(ray -> isOverline(ray.run()))
                        || isFoul(
                            rays(x, y).mapToInt(this::fours).sum(),
                            rays(x, y).mapToInt(this::threes).sum())));
    depth--;
    return foul;
  }

  boolean makesFive(int x, int y) {
    return rays(x, y).anyMatch(ray -> ray.run() == 5);
  }

  boolean isOverline(int length) {
    return length > 5 && rules.equals(Rules.renju());
  }

  boolean isFoul(int fours, int threes) {
    return threes > 1 || (fours > 1 && rules.equals(Rules.renju()));
  }

  int fours(Ray ray) {
    return isStraightFour(ray) ? 1 : fivePoints(ray);
  }

  final int fivePoints(Ray ray) {
    return (int) ray.endsThatMake(() -> completes(ray.run())).count();
  }

  boolean completes(int length) {
    return length == 5;
  }

  boolean isStraightFour(Ray ray) {
    return ray.run() == 4 && fivePoints(ray) == 2;
  }

  int threes(Ray ray) {
    return isThree(ray) ? 1 : 0;
  }

  boolean isThree(Ray ray) {
    return straightFourPoints(ray).anyMatch(i -> mayComplete(ray.x(i), ray.y(i)));
  }

  final IntStream straightFourPoints(Ray ray) {
    return fours(ray) > 0 ? IntStream.empty() : ray.endsThatMake(() -> isStraightFour(ray));
  }

  boolean mayComplete(int x, int y) {
    return !with(x, y, () -> makesFive(x, y)) && !forbids(x, y);
  }

  Stream<Ray> rays(int x, int y) {
    return LINES.stream().map(step -> new Ray(x, y, step));
  }

  final boolean with(int x, int y, BooleanSupplier question) {
    put(x, y, stone);
    boolean answer = question.getAsBoolean();
    put(x, y, 0);
    return answer;
  }

  void put(int x, int y, int value) {
    grid[x][y] = value;
  }
}
