package dev.gomoku.testkit;

import dev.gomoku.core.Rules;
import java.util.List;
import net.jqwik.api.Tag;

/** Mistakes that real programs make. */
final class FaultyWinChecks {
  private FaultyWinChecks() {}

  @Tag(Failures.TAG)
  static class ExactlyFiveInFreestyle extends CountingCheck {
    @Override
    boolean isWinning(int runLength) {
      return runLength == 5;
    }
  }

  @Tag(Failures.TAG)
  static class FiveOrMoreInStandard extends CountingCheck {
    @Override
    public Rules rules() {
      return Rules.standard();
    }
  }

  @Tag(Failures.TAG)
  static class OverlineWinsForBlackInRenju extends CountingCheck {
    @Override
    public Rules rules() {
      return Rules.renju();
    }
  }

  @Tag(Failures.TAG)
  static class IgnoresBlockedEndsInCaro extends CountingCheck {
    @Override
    public Rules rules() {
      return Rules.caroOverline();
    }
  }

  @Tag(Failures.TAG)
  static class RunsOffTheEdge extends CountingCheck {
    @Override
    int at(int[][] grid, int x, int y) {
      return grid[x][y];
    }
  }

  @Tag(Failures.TAG)
  static class WrapsToTheNextRow extends CountingCheck {
    @Override
    int at(int[][] grid, int x, int y) {
      int index = y * 15 + x;
      return index >= 0 && index < 225 ? grid[index % 15][index / 15] : 0;
    }
  }

  @Tag(Failures.TAG)
  static class WrapsToTheNextColumn extends CountingCheck {
    @Override
    int at(int[][] grid, int x, int y) {
      int index = x * 15 + y;
      return index >= 0 && index < 225 ? grid[index / 15][index % 15] : 0;
    }
  }

  @Tag(Failures.TAG)
  static class ForgetsADiagonal extends CountingCheck {
    @Override
    List<Direction> directions() {
      return List.of(Direction.ROW, Direction.COLUMN, Direction.DIAGONAL);
    }
  }

  @Tag(Failures.TAG)
  static class SkipsTheLastRow extends CountingCheck {
    @Override
    int at(int[][] grid, int x, int y) {
      return y == 14 ? 0 : super.at(grid, x, y);
    }
  }

  @Tag(Failures.TAG)
  static class SkipsTheLastColumn extends CountingCheck {
    @Override
    int at(int[][] grid, int x, int y) {
      return x == 14 ? 0 : super.at(grid, x, y);
    }
  }

  @Tag(Failures.TAG)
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
