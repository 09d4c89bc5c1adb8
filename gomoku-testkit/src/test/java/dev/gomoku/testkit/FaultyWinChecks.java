package dev.gomoku.testkit;

import java.util.List;
import java.util.stream.IntStream;

/** Mistakes in a win check that counts outwards from the last stone. */
final class FaultyWinChecks {
  private FaultyWinChecks() {}

  @Mistake
  static class ExactlyFiveInFreestyle extends CountingCheck {
    @Override
    boolean isWinning(int length) {
      return length == 5;
    }
  }

  @Mistake
  static class FourIsEnough extends CountingCheck {
    @Override
    boolean isWinning(int length) {
      return length >= 4;
    }
  }

  @Mistake
  static class MoreThanFive extends CountingCheck {
    @Override
    boolean isWinning(int length) {
      return length > 5;
    }
  }

  @Mistake(stones = 17)
  static class ListsTheLengthsUpToEight extends CountingCheck {
    @Override
    boolean isWinning(int length) {
      return List.of(5, 6, 7, 8).contains(length);
    }
  }

  @Mistake
  static class RunsOffTheEdge extends CountingCheck {
    @Override
    int at(int x, int y) {
      return grid[x][y];
    }
  }

  @Mistake
  static class GuardsOnlyTheLowerEdges extends CountingCheck {
    @Override
    int at(int x, int y) {
      return x < 0 || y < 0 ? 0 : grid[x][y];
    }
  }

  @Mistake
  static class WrapsToTheNextRow extends CountingCheck {
    @Override
    int at(int x, int y) {
      int index = y * 15 + x;
      return index >= 0 && index < 225 ? grid[index % 15][index / 15] : 0;
    }
  }

  @Mistake
  static class WrapsToTheNextColumn extends CountingCheck {
    @Override
    int at(int x, int y) {
      int index = x * 15 + y;
      return index >= 0 && index < 225 ? grid[index / 15][index % 15] : 0;
    }
  }

  @Mistake
  static class NegativeIndexCountsFromTheEnd extends CountingCheck {
    @Override
    int at(int x, int y) {
      return super.at(x < 0 ? x + 15 : x, y < 0 ? y + 15 : y);
    }
  }

  @Mistake
  static class ClampsToTheEdge extends CountingCheck {
    @Override
    int at(int x, int y) {
      return grid[Math.max(0, Math.min(14, x))][Math.max(0, Math.min(14, y))];
    }

    @Override
    int count(int dx, int dy) {
      return countUpTo(4, dx, dy);
    }
  }

  @Mistake
  static class SkipsTheFirstColumn extends CountingCheck {
    @Override
    int at(int x, int y) {
      return x > 0 ? super.at(x, y) : 0;
    }
  }

  @Mistake
  static class SkipsTheLastRow extends CountingCheck {
    @Override
    int at(int x, int y) {
      return y < 14 ? super.at(x, y) : 0;
    }
  }

  @Mistake(size = "19")
  static class KeepsFifteenOnALargerBoard extends CountingCheck {
    @Override
    int at(int x, int y) {
      return x < 15 && y < 15 ? super.at(x, y) : 0;
    }
  }

  @Mistake(size = "12x9")
  static class TakesTheHeightForTheWidth extends CountingCheck {
    @Override
    int at(int x, int y) {
      return x < size().height() ? super.at(x, y) : 0;
    }
  }

  @Mistake
  static class ForgetsADiagonal extends CountingCheck {
    @Override
    boolean wins() {
      return winsAlong(1, 0) || winsAlong(0, 1) || winsAlong(1, 1);
    }
  }

  @Mistake
  static class CountsOneWayOnly extends CountingCheck {
    @Override
    int runLength(int dx, int dy) {
      return 1 + Math.max(count(dx, dy), count(-dx, -dy));
    }
  }

  @Mistake
  static class TurnsOnlyOneSignRound extends CountingCheck {
    @Override
    int runLength(int dx, int dy) {
      return count(dx, dy) + 1 + count(-dx, dx == 0 ? -dy : dy);
    }
  }

  @Mistake(rules = "standard")
  static class CountsTheNewStoneTwice extends CountingCheck {
    @Override
    int runLength(int dx, int dy) {
      return (1 + count(dx, dy)) + (1 + count(-dx, -dy));
    }
  }

  @Mistake
  static class LooksThreeCellsEachWay extends CountingCheck {
    @Override
    int runLength(int dx, int dy) {
      return countUpTo(3, dx, dy) + 1 + countUpTo(3, -dx, -dy);
    }
  }

  @Mistake
  static class KeepsTheCountBetweenDirections extends CountingCheck {
    @Override
    boolean wins() {
      return 1 + LINES.stream().mapToInt(d -> runLength(d[0], d[1]) - 1).sum() >= 5;
    }
  }

  @Mistake
  static class StepsOverGaps extends CountingCheck {
    @Override
    int count(int dx, int dy) {
      return (int)
          IntStream.rangeClosed(1, 4)
              .map(i -> at(x + i * dx, y + i * dy))
              .takeWhile(other -> other != 3 - stone)
              .filter(other -> other == stone)
              .count();
    }
  }

  @Mistake
  static class CountsEitherColour extends CountingCheck {
    @Override
    boolean isOwn(int other) {
      return other != 0;
    }
  }

  @Mistake
  static class AlwaysCountsBlack extends CountingCheck {
    @Override
    boolean isOwn(int other) {
      return other == 1;
    }
  }

  @Mistake
  static class CountsForTheNextPlayer extends CountingCheck {
    @Override
    boolean isOwn(int other) {
      return other == 3 - stone;
    }
  }

  @Mistake(stones = 17)
  static class TwoFivesCancelOut extends CountingCheck {
    @Override
    boolean wins() {
      return winsAlong(1, 0) ^ winsAlong(0, 1) ^ winsAlong(1, 1) ^ winsAlong(1, -1);
    }
  }

  @Mistake(stones = 13)
  static class StopsAtTheFirstLineWithANeighbour extends CountingCheck {
    @Override
    boolean wins() {
      return LINES.stream()
          .filter(d -> runLength(d[0], d[1]) > 1)
          .limit(1)
          .anyMatch(d -> winsAlong(d[0], d[1]));
    }
  }

  @Mistake
  static class WaitsForTheTenthMove extends CountingCheck {
    @Override
    boolean wins() {
      return moves > 9 && super.wins();
    }
  }

  @Mistake(stones = 225)
  static class CallsADrawFirst extends CountingCheck {
    @Override
    boolean wins() {
      return moves < 225 && super.wins();
    }
  }

  @Mistake(stones = 224)
  static class CallsADrawOneMoveEarly extends CountingCheck {
    @Override
    boolean wins() {
      return moves < 224 && super.wins();
    }
  }

  @Mistake(stones = 225)
  static class TakesAFullBoardForAWin extends CountingCheck {
    @Override
    boolean wins() {
      return moves == 225 || super.wins();
    }
  }

  @Mistake(stones = 129)
  static class CountsMovesInAByte extends CountingCheck {
    @Override
    boolean wins() {
      return (byte) moves >= 9 && super.wins();
    }
  }

  @Mistake(stones = 202)
  static class HasRoomForTwoHundredMoves extends CountingCheck {
    @Override
    boolean wins() {
      int[] history = new int[200];
      history[moves - 1] = x * 15 + y;
      return super.wins();
    }
  }
}
