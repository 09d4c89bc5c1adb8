package dev.gomoku.testkit;

import dev.gomoku.core.Rules;
import java.util.List;

/** Mistakes that real programs make. They are nested so that no build runs them by itself. */
final class FaultyWinChecks {
  private FaultyWinChecks() {}

  static class ExactlyFiveInFreestyle extends CountingCheck {
    @Override
    boolean isWinning(int runLength) {
      return runLength == 5;
    }
  }

  static class FiveOrMoreInStandard extends CountingCheck {
    @Override
    public Rules rules() {
      return Rules.standard();
    }
  }

  static class OverlineWinsForBlackInRenju extends CountingCheck {
    @Override
    public Rules rules() {
      return Rules.renju();
    }
  }

  static class IgnoresBlockedEndsInCaro extends CountingCheck {
    @Override
    public Rules rules() {
      return Rules.caroOverline();
    }
  }

  static class RunsOffTheEdge extends CountingCheck {
    @Override
    int at(int[][] grid, int x, int y) {
      return grid[x][y];
    }
  }

  static class WrapsToTheNextRow extends CountingCheck {
    @Override
    int at(int[][] grid, int x, int y) {
      int index = y * 15 + x;
      return index >= 0 && index < 225 ? grid[index % 15][index / 15] : 0;
    }
  }

  static class WrapsToTheNextColumn extends CountingCheck {
    @Override
    int at(int[][] grid, int x, int y) {
      int index = x * 15 + y;
      return index >= 0 && index < 225 ? grid[index / 15][index % 15] : 0;
    }
  }

  static class ForgetsADiagonal extends CountingCheck {
    @Override
    List<Direction> directions() {
      return List.of(Direction.ROW, Direction.COLUMN, Direction.DIAGONAL);
    }
  }

  static class SkipsTheLastRow extends CountingCheck {
    @Override
    int at(int[][] grid, int x, int y) {
      return y == 14 ? 0 : super.at(grid, x, y);
    }
  }

  static class SkipsTheLastColumn extends CountingCheck {
    @Override
    int at(int[][] grid, int x, int y) {
      return x == 14 ? 0 : super.at(grid, x, y);
    }
  }

  static class CountsOneWayOnly extends CountingCheck {
    @Override
    int runLength(int[][] grid, Placement move, Direction line) {
      return 1
          + Math.max(
              count(grid, move, line.stepX, line.stepY),
              count(grid, move, -line.stepX, -line.stepY));
    }
  }
}
