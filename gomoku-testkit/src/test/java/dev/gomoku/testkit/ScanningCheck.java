package dev.gomoku.testkit;

/** A right win check for five in a row that slides a window over the whole board. */
abstract class ScanningCheck extends GridCheck implements WinCheckContract {
  interface WindowTest {
    boolean test(int[] cells, int before, int after);
  }

  @Override
  public boolean wins(Placement move) {
    load(move);
    return wins();
  }

  boolean wins() {
    return anyWindow(
        5, (cells, before, after) -> isFive(cells) && (overlineWins || isExact(before, after)));
  }

  boolean isScanned(int x, int y, int dx, int dy) {
    return true;
  }

  boolean isFive(int[] window) {
    for (int cell : window) {
      if (cell != stone) {
        return false;
      }
    }
    return true;
  }

  boolean isExact(int before, int after) {
    return before != stone && after != stone;
  }

  final boolean anyWindow(int length, WindowTest test) {
    int[] cells = new int[length];
    for (int[] d : LINES) {
      for (int x = 0; x < grid.length; x++) {
        for (int y = 0; y < grid[x].length; y++) {
          if (size.contains(x + (length - 1) * d[0], y + (length - 1) * d[1])
              && isScanned(x, y, d[0], d[1])) {
            for (int i = 0; i < length; i++) {
              cells[i] = grid[x + i * d[0]][y + i * d[1]];
            }
            if (test.test(
                cells, at(x - d[0], y - d[1]), at(x + length * d[0], y + length * d[1]))) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }
}
