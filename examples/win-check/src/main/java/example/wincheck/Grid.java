package example.wincheck;

/** A game's own board, in one flat array. It knows nothing of the libraries. */
public final class Grid {
  private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

  private final int side;
  private final int[] stones;

  public Grid(int side) {
    this.side = side;
    this.stones = new int[side * side];
  }

  /** Places a stone of player 1 or 2, and tells whether it makes exactly five in a row. */
  public boolean place(int x, int y, int player) {
    stones[y * side + x] = player;
    for (int[] step : DIRECTIONS) {
      if (beyond(x, y, step[0], step[1]) + 1 + beyond(x, y, -step[0], -step[1]) == 5) {
        return true;
      }
    }
    return false;
  }

  private int beyond(int x, int y, int dx, int dy) {
    int count = 0;
    while (at(x + (count + 1) * dx, y + (count + 1) * dy) == at(x, y)) {
      count++;
    }
    return count;
  }

  private int at(int x, int y) {
    return x >= 0 && x < side && y >= 0 && y < side ? stones[y * side + x] : 0;
  }
}
