package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.network.Regions;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Lines;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.Arrays;

/**
 * The channels of every empty cell through one game, and their sum in each region. A cell stays the
 * same for many moves, so its gradient is saved up and passed on only when it changes.
 */
final class CellLayer {

  /** A row for each cell. */
  final float[] channels;

  /** A row for each cell: the gradient that it is owed, less its region's. */
  final float[] cellGradients;

  // By region: the sum of the channels, and its gradient added up over the game so far.
  final float[][] sums;
  final float[][] sumGradients;

  /** A bit for each region whose sum may not be zero. */
  long touchedRegions;

  private final LineVectors lines;
  private final float[] slopes;
  private final FitKernels kernels;
  private final ThreatBoard board;
  private final Regions regions;
  private final int[][][] leaps;
  private final int width;

  /** A cell is the sum of a row for each line, and then one for each leap. */
  private final int partCount;

  private final int[] parts;
  private final int[] emptyBoardParts;
  private final float[] zeros;
  private final float[] owed;

  /** The board must be empty. */
  CellLayer(Snapshot snapshot, Slopes slopes, ThreatBoard board) {
    int area = board.grid().area();
    this.leaps = snapshot.shape.leapsOn(board.grid().size());
    this.width = snapshot.shape.channels();
    this.partCount = Grid.DIRECTIONS + leaps.length;
    this.lines = snapshot.lines;
    this.slopes = slopes.vectors;
    this.kernels = snapshot.kernels.forRows(snapshot.shape);
    this.board = board;
    this.zeros = new float[width];
    this.owed = new float[width];

    this.regions = Regions.of(board.grid().size());
    this.channels = new float[area * width];
    this.cellGradients = new float[channels.length];
    this.sums = new float[regions.count()][width];
    this.sumGradients = new float[regions.count()][width];
    this.parts = new int[area * partCount];
    this.emptyBoardParts = new int[parts.length];
    for (int cell = 0; cell < area; cell++) {
      for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
        int place = board.grid().place(cell, direction);
        emptyBoardParts[cell * partCount + direction] =
            lines.line(board.lines(), board.lines().word(place), place);
      }
      for (int leap = 0; leap < leaps.length; leap++) {
        emptyBoardParts[cell * partCount + Grid.DIRECTIONS + leap] = lines.withoutStones(leap);
      }
    }
  }

  /** Starts on the empty board, where every channel is zero. */
  void start() {
    System.arraycopy(emptyBoardParts, 0, parts, 0, parts.length);
    Arrays.fill(channels, 0);
    Arrays.fill(cellGradients, 0);
    for (int region = 0; region < sums.length; region++) {
      Arrays.fill(sums[region], 0);
      Arrays.fill(sumGradients[region], 0);
    }
    touchedRegions = 0;
  }

  /** Follows the move that has just been made on the board. */
  void made(int stone) {
    settle(stone);
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      followLine(stone, direction);
    }
    for (int leap = 0; leap < leaps.length; leap++) {
      followLeap(leaps[leap][stone], Grid.DIRECTIONS + leap, lines.stoneStep(board.stoneAt(stone)));
    }
  }

  private void followLeap(int[] targets, int part, int step) {
    for (int cell : targets) {
      if (board.isEmpty(cell)) {
        change(cell, part, parts[cell * partCount + part] + step);
      }
    }
  }

  private void followLine(int stone, int direction) {
    Lines words = board.lines();
    int place = board.grid().place(stone, direction);
    long word = words.word(place);
    for (long rest = words.emptyWithinReach(word, place); rest != 0; rest &= rest - 1) {
      int position = Long.numberOfTrailingZeros(rest);
      int cell = stone + (position - (place & 63)) / 2 * board.grid().step(direction);
      change(cell, direction, lines.line(words, word, position));
    }
  }

  private void change(int cell, int part, int vector) {
    if (parts[cell * partCount + part] != vector) {
      settle(cell);
      parts[cell * partCount + part] = vector;
      open(cell);
    }
  }

  /** Passes on whatever the cells are still owed. */
  void finish() {
    for (int cell = 0; cell < board.grid().area(); cell++) {
      if (board.isEmpty(cell) && (touchedRegions >>> regions.regionOf(cell) & 1) != 0) {
        settle(cell);
      }
    }
  }

  private void open(int cell) {
    int region = regions.regionOf(cell);
    int row = cell * width;
    kernels.sumParts(lines.vectors, parts, cell * partCount, channels, row);
    kernels.combine(sums[region], 0, sums[region], 0, 1, channels, row);
    kernels.combine(cellGradients, row, zeros, 0, -1, sumGradients[region], 0);
    touchedRegions |= 1L << region;
  }

  private void settle(int cell) {
    int region = regions.regionOf(cell);
    int row = cell * width;
    kernels.combine(sums[region], 0, sums[region], 0, -1, channels, row);
    kernels.combine(owed, 0, cellGradients, row, 1, sumGradients[region], 0);
    kernels.spreadToParts(owed, channels, row, parts, cell * partCount, slopes);
  }
}
