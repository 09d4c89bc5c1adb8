package dev.gomoku.testkit;

import dev.gomoku.core.BoardSize;

/** The win check that most games have, right as it stands. A subclass adds one mistake. */
abstract class CountingCheck extends GridCheck implements WinCheckContract {
  @Override
  public boolean wins(Placement move) {
    load(move);
    return wins();
  }

  boolean wins() {
    return LINES.stream().anyMatch(d -> winsAlong(d[0], d[1]));
  }

  boolean winsAlong(int dx, int dy) {
    int length = runLength(dx, dy);
    return isWinning(length)
        && !(rules.blockedEnds() && length == rules.runLength() && isShutIn(dx, dy));
  }

  boolean isWinning(int length) {
    return overlineWins ? length >= rules.runLength() : length == rules.runLength();
  }

  boolean isShutIn(int dx, int dy) {
    return isBlocked(dx, dy) && isBlocked(-dx, -dy);
  }

  boolean isBlocked(int dx, int dy) {
    int end = count(dx, dy) + 1;
    return at(x + end * dx, y + end * dy) == 3 - stone;
  }

  int runLength(int dx, int dy) {
    return count(dx, dy) + 1 + count(-dx, -dy);
  }

  int count(int dx, int dy) {
    return countUpTo(BoardSize.MAX_SIDE, dx, dy);
  }

  final int countUpTo(int most, int dx, int dy) {
    int count = 0;
    while (count < most && isOwn(at(x + (count + 1) * dx, y + (count + 1) * dy))) {
      count++;
    }
    return count;
  }
}
