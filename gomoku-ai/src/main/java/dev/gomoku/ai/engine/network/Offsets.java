package dev.gomoku.ai.engine.network;

import dev.gomoku.ai.engine.threat.Grid;

/** Numbers the ways in which a cell can lie from a recent move, whatever the direction. */
public final class Offsets {
  /** Cells this far off, or further, count as one distance. */
  private static final int FAR = 6;

  public static final int COUNT = (FAR + 1) * (FAR + 2) / 2;

  // On a plane this wide, the difference of two cells' spots tells both distances.
  private static final int WIDTH = 64;
  private static final int CENTER = (WIDTH + 1) * WIDTH / 2;

  /** By that difference plus {@link #CENTER}. The second half is for no move, and stays 0. */
  private static final byte[] NUMBERS = new byte[2 * WIDTH * WIDTH];

  static {
    for (int spot = 0; spot < WIDTH * WIDTH; spot++) {
      int across = Math.min(FAR, Math.abs(spot % WIDTH - WIDTH / 2));
      int along = Math.min(FAR, Math.abs(spot / WIDTH - WIDTH / 2));
      int longer = Math.max(across, along);
      NUMBERS[spot] = (byte) (longer * (longer + 1) / 2 + Math.min(across, along));
    }
  }

  private final int[] spots = new int[Grid.NO_CELL + 1];

  public Offsets(Grid grid) {
    for (int cell = 0; cell < grid.area(); cell++) {
      spots[cell] = grid.y(cell) * WIDTH + grid.x(cell);
    }
    spots[Grid.NO_CELL] = CENTER - WIDTH * WIDTH;
  }

  /** Returns 0, which no empty cell has otherwise, if the move is {@link Grid#NO_CELL}. */
  public int of(int move, int cell) {
    return NUMBERS[spots[cell] - spots[move] + CENTER];
  }
}
