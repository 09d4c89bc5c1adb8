package dev.gomoku.testkit;

import java.util.stream.Stream;

/** Mistakes in a test of forbidden moves. */
final class FaultyFoulChecks {
  private FaultyFoulChecks() {}

  @Mistake(rules = "renju", stones = 21)
  static class CountsApparentThrees extends PlainFoulCheck {
    @Override
    boolean mayComplete(int x, int y) {
      return true;
    }
  }

  @Mistake(rules = "renju", stones = 29)
  static class RecursesOnlyOnce extends PlainFoulCheck {
    @Override
    boolean mayComplete(int x, int y) {
      return depth > 1 || super.mayComplete(x, y);
    }
  }

  @Mistake(rules = "renju", stones = 39)
  static class RecursesOnlyTwice extends PlainFoulCheck {
    @Override
    boolean mayComplete(int x, int y) {
      return depth > 2 || super.mayComplete(x, y);
    }
  }

  @Mistake(rules = "renju", stones = 21)
  static class BarsAPointOnlyByAnOverline extends PlainFoulCheck {
    @Override
    boolean mayComplete(int x, int y) {
      return !with(x, y, () -> rays(x, y).anyMatch(ray -> ray.run() > 5));
    }
  }

  @Mistake(rules = "renju", stones = 29)
  static class RecursesWithoutTheNewStone extends PlainFoulCheck {
    @Override
    boolean mayComplete(int x, int y) {
      if (depth > 1) {
        return super.mayComplete(x, y);
      }
      grid[this.x][this.y] = 0;
      boolean may = super.mayComplete(x, y);
      grid[this.x][this.y] = stone;
      return may;
    }
  }

  @Mistake(rules = "renju", stones = 17)
  static class LetsAThreeGrowThroughAFive extends PlainFoulCheck {
    @Override
    boolean mayComplete(int x, int y) {
      return !forbids(x, y);
    }
  }

  @Mistake(rules = "renju", stones = 21)
  static class TriesOnlyTheFirstPointOfAThree extends PlainFoulCheck {
    @Override
    boolean isThree(Ray ray) {
      return straightFourPoints(ray).limit(1).anyMatch(i -> mayComplete(ray.x(i), ray.y(i)));
    }
  }

  @Mistake(rules = "renju", stones = 21)
  static class WantsEveryPointOfAThreeFree extends PlainFoulCheck {
    @Override
    boolean isThree(Ray ray) {
      return super.isThree(ray)
          && straightFourPoints(ray).allMatch(i -> mayComplete(ray.x(i), ray.y(i)));
    }
  }

  @Mistake(rules = "renju")
  static class MissesThreesWithAGap extends PlainFoulCheck {
    @Override
    boolean isThree(Ray ray) {
      return ray.run() == 3 && super.isThree(ray);
    }
  }

  @Mistake(rules = "renju")
  static class CountsAThreeOncePerPoint extends PlainFoulCheck {
    @Override
    int threes(Ray ray) {
      return (int) straightFourPoints(ray).filter(i -> mayComplete(ray.x(i), ray.y(i))).count();
    }
  }

  @Mistake(rules = "renju")
  static class CountsClosedThrees extends PlainFoulCheck {
    @Override
    boolean isStraightFour(Ray ray) {
      return ray.run() == 4 && fivePoints(ray) > 0;
    }
  }

  @Mistake(rules = "renju", stones = 13)
  static class TakesAnyOpenFourForStraight extends PlainFoulCheck {
    @Override
    boolean isStraightFour(Ray ray) {
      return ray.run() == 4 && ray.at(ray.end(1)) == 0 && ray.at(ray.end(-1)) == 0;
    }
  }

  @Mistake(rules = "renju")
  static class TakesTheEdgeForEmpty extends PlainFoulCheck {
    @Override
    boolean isStraightFour(Ray ray) {
      return super.isStraightFour(ray)
          || (ray.run() == 4 && ray.at(ray.end(1)) + ray.at(ray.end(-1)) == -1);
    }
  }

  @Mistake(rules = "renju")
  static class TakesWhiteStonesForEmpty extends PlainFoulCheck {
    @Override
    int at(int x, int y) {
      return super.at(x, y) == 2 ? 0 : super.at(x, y);
    }
  }

  @Mistake(rules = "renju")
  static class CountsAStraightFourTwice extends PlainFoulCheck {
    @Override
    int fours(Ray ray) {
      return fivePoints(ray);
    }
  }

  @Mistake(rules = "renju")
  static class CountsOneFourALine extends PlainFoulCheck {
    @Override
    int fours(Ray ray) {
      return Math.min(1, super.fours(ray));
    }
  }

  @Mistake(rules = "renju", stones = 13)
  static class MissesFoursWithAGap extends PlainFoulCheck {
    @Override
    int fours(Ray ray) {
      return ray.run() == 4 ? super.fours(ray) : 0;
    }
  }

  @Mistake(rules = "renju", stones = 13)
  static class CountsOnlyStraightFours extends PlainFoulCheck {
    @Override
    int fours(Ray ray) {
      return isStraightFour(ray) ? 1 : 0;
    }
  }

  @Mistake(rules = "renju", stones = 15)
  static class CountsAFourThatMakesSix extends PlainFoulCheck {
    @Override
    boolean completes(int length) {
      return length >= 5;
    }
  }

  @Mistake(rules = "renju")
  static class ForbidsFourThree extends PlainFoulCheck {
    @Override
    boolean isFoul(int fours, int threes) {
      return fours + threes > 1;
    }
  }

  @Mistake(rules = "renju", stones = 15)
  static class AFourExcusesTwoThrees extends PlainFoulCheck {
    @Override
    boolean isFoul(int fours, int threes) {
      return fours > 1 || (fours == 0 && threes > 1);
    }
  }

  @Mistake(rules = "renju", stones = 19)
  static class WantsExactlyTwo extends PlainFoulCheck {
    @Override
    boolean isFoul(int fours, int threes) {
      return fours == 2 || threes == 2;
    }
  }

  @Mistake(rules = "renju", stones = 13)
  static class ForgetsDoubleFours extends PlainFoulCheck {
    @Override
    boolean isFoul(int fours, int threes) {
      return threes > 1;
    }
  }

  @Mistake(rules = "renju", stones = 13)
  static class ForbidsOnlySix extends PlainFoulCheck {
    @Override
    boolean isOverline(int length) {
      return length == 6;
    }
  }

  @Mistake(rules = "renju", stones = 21)
  static class AFiveDoesNotExcuseAFoul extends PlainFoulCheck {
    @Override
    boolean makesFive(int x, int y) {
      return false;
    }
  }

  @Mistake(rules = "renju")
  static class AnOverlineCountsAsFive extends PlainFoulCheck {
    @Override
    boolean makesFive(int x, int y) {
      return rays(x, y).anyMatch(ray -> ray.run() >= 5);
    }
  }

  @Mistake(rules = "renju")
  static class ForgetsADiagonalOfTheFoul extends PlainFoulCheck {
    @Override
    Stream<Ray> rays(int x, int y) {
      return super.rays(x, y).limit(3);
    }
  }

  @Mistake(rules = "renju", stones = 130)
  static class CountsTurnsInAByte extends PlainFoulCheck {
    @Override
    boolean verdict() {
      return (byte) moves % 2 == 1 && super.verdict();
    }
  }

  @Mistake(rules = "omok")
  static class FreesWhiteInOmok extends PlainFoulCheck {
    @Override
    boolean verdict() {
      return stone == 1 && super.verdict();
    }
  }

  @Mistake(rules = "omok", stones = 13)
  static class ForbidsDoubleFoursInOmok extends PlainFoulCheck {
    @Override
    boolean isFoul(int fours, int threes) {
      return fours > 1 || threes > 1;
    }
  }
}
