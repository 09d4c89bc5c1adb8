package dev.gomoku.testkit;

import java.util.stream.IntStream;

/** Mistakes about what wins under other rules than freestyle. */
final class FaultyVariantChecks {
  private FaultyVariantChecks() {}

  @Mistake(rules = "standard")
  static class FiveOrMoreInStandard extends CountingCheck {
    @Override
    boolean isWinning(int length) {
      return length >= 5;
    }
  }

  @Mistake(rules = "standard", stones = 13)
  static class RulesOutOnlySix extends CountingCheck {
    @Override
    boolean isWinning(int length) {
      return length >= 5 && length != 6;
    }
  }

  @Mistake(rules = "standard", stones = 13)
  static class CannotSeeTheSixthStone extends CountingCheck {
    @Override
    int runLength(int dx, int dy) {
      return countUpTo(4, dx, dy) + 1 + countUpTo(4, -dx, -dy);
    }
  }

  @Mistake(rules = "standard", stones = 19)
  static class JudgesOnlyTheLongestRun extends CountingCheck {
    @Override
    boolean wins() {
      return LINES.stream().mapToInt(d -> runLength(d[0], d[1])).max().orElseThrow() == 5;
    }
  }

  @Mistake(rules = "standard", stones = 19)
  static class CountsModuloFive extends CountingCheck {
    @Override
    boolean isWinning(int length) {
      return length % 5 == 0;
    }
  }

  @Mistake(rules = "renju")
  static class OverlineWinsForBlackInRenju extends CountingCheck {
    @Override
    boolean isWinning(int length) {
      return length >= 5;
    }
  }

  @Mistake(rules = "renju")
  static class ExactlyFiveForWhiteInRenju extends CountingCheck {
    @Override
    boolean isWinning(int length) {
      return length == 5;
    }
  }

  @Mistake(rules = "renju", stones = 19)
  static class AnOverlineCancelsBlacksFive extends CountingCheck {
    @Override
    boolean wins() {
      return super.wins()
          && (stone == 2 || LINES.stream().allMatch(d -> runLength(d[0], d[1]) <= 5));
    }
  }

  @Mistake(rules = "caro")
  static class IgnoresBlockedEndsInCaro extends CountingCheck {
    @Override
    boolean isShutIn(int dx, int dy) {
      return false;
    }
  }

  @Mistake(rules = "caro")
  static class OneBlockedEndIsEnough extends CountingCheck {
    @Override
    boolean isShutIn(int dx, int dy) {
      return isBlocked(dx, dy) || isBlocked(-dx, -dy);
    }
  }

  @Mistake(rules = "caro")
  static class TheEdgeBlocksInCaro extends CountingCheck {
    @Override
    int at(int x, int y) {
      return size().contains(x, y) ? grid[x][y] : 3 - stone;
    }
  }

  @Mistake(rules = "caro")
  static class ADistantStoneBlocksInCaro extends CountingCheck {
    @Override
    boolean isBlocked(int dx, int dy) {
      return IntStream.range(1, 15).anyMatch(i -> at(x + i * dx, y + i * dy) == 3 - stone);
    }
  }

  @Mistake(rules = "caro-overline")
  static class ShutsInAnOverline extends CountingCheck {
    @Override
    boolean winsAlong(int dx, int dy) {
      return runLength(dx, dy) >= 5 && !isShutIn(dx, dy);
    }
  }

  @Mistake(rules = "run=6")
  static class FiveInConnectSix extends CountingCheck {
    @Override
    boolean isWinning(int length) {
      return length >= 5;
    }
  }
}
