package dev.gomoku.testkit;

import java.util.stream.IntStream;

/** Mistakes in a win check that scans the whole board. */
final class FaultyBoardScans {
  private FaultyBoardScans() {}

  @Mistake
  static class StopsOneWindowEarly extends ScanningCheck {
    @Override
    boolean isScanned(int x, int y, int dx, int dy) {
      return x + 4 * dx < 14 || dx == 0;
    }
  }

  @Mistake
  static class UsesOneBoundForAllDirections extends ScanningCheck {
    @Override
    boolean isScanned(int x, int y, int dx, int dy) {
      return x <= 10 && y <= 10;
    }
  }

  @Mistake
  static class StartsTheFallingDiagonalAtFive extends ScanningCheck {
    @Override
    boolean isScanned(int x, int y, int dx, int dy) {
      return dy >= 0 || y >= 5;
    }
  }

  @Mistake
  static class ScansOnlyTheMainDiagonals extends ScanningCheck {
    @Override
    boolean isScanned(int x, int y, int dx, int dy) {
      return dx * dy == 0 || (dy > 0 ? x == y : x + y == 14);
    }
  }

  @Mistake
  static class ScansDiagonalsFromOneEdge extends ScanningCheck {
    @Override
    boolean isScanned(int x, int y, int dx, int dy) {
      return dx * dy == 0 || (dy > 0 ? x >= y : x + y >= 14);
    }
  }

  @Mistake
  static class SkipsTheShortestDiagonals extends ScanningCheck {
    @Override
    boolean isScanned(int x, int y, int dx, int dy) {
      return dx * dy == 0 || Math.abs(dy > 0 ? x - y : x + y - 14) < 10;
    }
  }

  @Mistake
  static class ScansBeforeTheStoneIsPlaced extends ScanningCheck {
    @Override
    boolean wins() {
      grid[x][y] = 0;
      return super.wins();
    }
  }

  @Mistake
  static class TakesFiveEmptyCellsForAWin extends ScanningCheck {
    @Override
    boolean isFive(int[] window) {
      return IntStream.of(window).distinct().count() == 1;
    }
  }

  @Mistake
  static class AddsUpTheStones extends ScanningCheck {
    @Override
    boolean isFive(int[] window) {
      return IntStream.of(window).sum() == 5 * stone;
    }
  }

  @Mistake
  static class ForgetsTheMiddleStone extends ScanningCheck {
    @Override
    boolean isFive(int[] window) {
      return IntStream.of(0, 1, 3, 4).allMatch(i -> window[i] == stone);
    }
  }

  @Mistake(rules = "standard")
  static class LooksForTheSixthStoneOnOneSide extends ScanningCheck {
    @Override
    boolean isExact(int before, int after) {
      return after != stone;
    }
  }

  @Mistake(rules = "standard")
  static class WantsBothEndsEmpty extends ScanningCheck {
    @Override
    boolean isExact(int before, int after) {
      return before == 0 && after == 0;
    }
  }

  @Mistake(rules = "standard", stones = 22)
  static class AnOldOverlineHidesAFive extends ScanningCheck {
    @Override
    boolean wins() {
      return super.wins()
          && !anyWindow(6, (cells, before, after) -> IntStream.of(cells).allMatch(this::isOwn));
    }
  }
}
