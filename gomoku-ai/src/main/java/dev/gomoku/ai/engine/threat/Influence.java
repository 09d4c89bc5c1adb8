package dev.gomoku.ai.engine.threat;

/** The cells on which a stone of either side could change what another cell is. */
public final class Influence {
  private final ThreatBoard board;
  private final Grid grid;
  private final Lines lines;
  private final int words;
  private final int[][] facts = new int[2][];
  private final long[] reaches;

  public Influence(ThreatBoard board) {
    this.board = board;
    this.grid = board.grid();
    this.lines = board.lines();
    this.words = grid.words();
    this.reaches = new long[grid.area() * words];
    for (int side = 0; side < facts.length; side++) {
      facts[side] = CellTable.of(board.rules(), ThreatBoard.sideAt(side)).facts;
    }
    for (int cell = 0; cell < grid.area(); cell++) {
      findReach(cell, board.rules().runLength());
    }
  }

  private void findReach(int cell, int reach) {
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        for (int steps = 1; steps <= reach; steps++) {
          if (grid.size().contains(grid.x(cell) + steps * dx, grid.y(cell) + steps * dy)) {
            int other = cell + steps * (dy * grid.size().width() + dx);
            reaches[cell * words + (other >>> 6)] |= 1L << other;
          }
        }
      }
    }
  }

  /** One word of the set of a cell and all the cells that its shapes are read from. */
  public long lines(int cell, int word) {
    return reaches[cell * words + word];
  }

  /** Adds a cell's {@link #lines} to a set. */
  public void addLines(int cell, long[] set) {
    for (int word = 0; word < words; word++) {
      set[word] |= lines(cell, word);
    }
  }

  /** Tells whether a side would make a four at {@code cell} in its line through {@code other}. */
  public boolean makesFourThrough(int cell, int other, int side) {
    if ((lines(cell, other >>> 6) >>> other & 1) == 0) {
      return false;
    }
    int code = board.code(cell, side);
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      if (grid.place(cell, direction) >>> 6 == grid.place(other, direction) >>> 6) {
        return Shape.in(code, direction) >= Shape.FOUR;
      }
    }
    return false;
  }

  /** False only if an empty cell is permitted to a side, and stays so after any enemy stone. */
  public boolean mayBeFoul(int cell, int side) {
    int flags = facts[side][board.code(cell, side)];
    return board.hasFouls(side)
        && (board.rules().blockedEnds()
            || (flags & (CellTable.SUSPECT | CellTable.FORBIDDEN)) != 0);
  }

  /** Adds every cell that the {@link FoulDetector} of an empty cell can read to a set. */
  public void addFoulCauses(int cell, int side, long[] set) {
    addLines(cell, set);
    if ((facts[side][lines.codes(cell) >>> (16 * side) & 0xFFFF] & CellTable.SUSPECT) == 0) {
      return;
    }
    lines.toggle(cell, side);
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int points = lines.straightFourPoints(cell, direction, side);
      for (; points != 0; points &= points - 1) {
        addFoulCauses(lines.firstCell(points, cell, direction), side, set);
      }
    }
    lines.toggle(cell, side);
  }
}
