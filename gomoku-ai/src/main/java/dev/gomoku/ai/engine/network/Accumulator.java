package dev.gomoku.ai.engine.network;

import static dev.gomoku.ai.engine.kernel.Kernels.CHANGE;

import dev.gomoku.ai.engine.kernel.Kernels;
import dev.gomoku.ai.engine.kernel.Lanes;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Lines;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.Arrays;

/**
 * The channels of every cell of a board, and their sum in each region, through make and undo.
 *
 * <p>A move is only noted until the sums are asked for, so forced lines cost nothing. Then it puts
 * a copy of each cell that it changes on top of a stack, so an undo has no channels to restore.
 */
final class Accumulator {
  private static final int MOST_CELLS_ON_LINES = 1 + 48;

  /** The stacks start with room for this many moves, and grow if a search goes deeper. */
  private static final int FIRST_PLIES = 16;

  /** The stack of cells, each a row of words. */
  long[] cells;

  /** For each ply, the sum of each region's cells, cut off at zero. */
  long[] sums;

  /** By cell: where its latest copy starts. */
  final int[] places;

  private final ThreatBoard board;
  private final Grid grid;
  private final Regions regions;
  private final PackedVectors packed;
  private final Lines lines;
  private final int sumsPerPly;
  private final int words;
  private final int mostCellsChanged;
  private final int[] changes;

  /** By leap and then by cell: the cells that leap away. */
  private final int[][][] leaps;

  /** By copy: its cell, and above that where the copy before it starts. */
  private int[] history;

  // By ply.
  private final int[] moves;
  private final int[] copyCounts;
  private final long[] touchedRegions;

  private int firstMover;
  private int plies;
  private int workedOut;

  Accumulator(PackedVectors packed, NetworkShape shape, ThreatBoard board) {
    this.board = board;
    this.grid = board.grid();
    this.regions = Regions.of(grid.size());
    this.packed = packed;
    this.words = shape.words();
    this.leaps = shape.leapsOn(grid.size());
    this.mostCellsChanged = MOST_CELLS_ON_LINES + leaps.length * Leap.DIRECTIONS;
    this.changes = new int[mostCellsChanged * CHANGE];
    this.lines = new Lines(grid, board.rules());
    this.sumsPerPly = regions.count() * words;
    this.places = new int[grid.area()];
    this.moves = new int[board.maxPlies()];
    this.copyCounts = new int[moves.length + 1];
    this.touchedRegions = new long[moves.length + 1];
    this.history = new int[grid.area() + FIRST_PLIES * mostCellsChanged];
    this.cells = new long[history.length * words];
    this.sums = new long[FIRST_PLIES * sumsPerPly];
  }

  /** Starts from the board's position. */
  void reset() {
    firstMover = board.toMove();
    plies = 0;
    workedOut = 0;
    copyCounts[0] = grid.area();
    touchedRegions[0] = 0;
    lines.copy(board.lines());
    Arrays.fill(sums, 0, sumsPerPly, 0);
    Arrays.fill(cells, 0, grid.area() * words, Lanes.ZEROS);
    for (int cell = 0; cell < grid.area(); cell++) {
      places[cell] = cell * words;
      if (board.isEmpty(cell)) {
        addFromScratch(cell);
      }
    }
  }

  private void addFromScratch(int cell) {
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int place = grid.place(cell, direction);
      addVector(cell, packed.line(lines, lines.word(place), place));
    }
    for (int leap = 0; leap < leaps.length; leap++) {
      for (int other : leaps[leap][cell]) {
        if (!board.isEmpty(other)) {
          addVector(cell, packed.leap(leap, board.stoneAt(other)));
        }
      }
    }
    int region = regions.regionOf(cell);
    for (int word = 0; word < words; word++) {
      long channels = Lanes.cutOff(cells[cell * words + word]);
      sums[region * words + word] += channels;
      touchedRegions[0] |= channels == 0 ? 0 : 1L << region;
    }
  }

  private void addVector(int cell, int vector) {
    for (int word = 0; word < words; word++) {
      cells[cell * words + word] += packed.vectors[vector + word];
    }
  }

  void made(int cell) {
    moves[plies++] = cell;
  }

  void undone() {
    if (workedOut > --plies) {
      workedOut = plies;
      if (moves[plies] != Grid.NO_CELL) {
        lines.toggle(moves[plies], firstMover ^ (plies & 1));
      }
      for (int copy = copyCounts[plies], end = copyCounts[plies + 1]; copy < end; copy++) {
        places[history[copy] & Grid.NO_CELL] = history[copy] >>> Grid.CELL_BITS;
      }
    }
  }

  /** Brings the cells and the sums up to the position, and returns where its sums start. */
  int update(Kernels kernels) {
    for (; workedOut < plies; workedOut++) {
      workOut(workedOut, kernels);
    }
    return plies * sumsPerPly;
  }

  /** After {@link #update}: a bit for each region whose sum may not be zero. */
  long touchedRegions() {
    return touchedRegions[plies];
  }

  private void workOut(int ply, Kernels kernels) {
    makeRoom(ply);
    int length = moves[ply] == Grid.NO_CELL ? 0 : putStone(moves[ply], firstMover ^ (ply & 1));
    locate(ply, length);
    System.arraycopy(sums, ply * sumsPerPly, sums, (ply + 1) * sumsPerPly, sumsPerPly);
    kernels.changeCells(packed.vectors, changes, length, cells, copyCounts[ply] * words, sums);
  }

  /** Lists the changes that a stone makes, and returns the list's length. */
  private int putStone(int stone, int side) {
    int length = list(0, stone, PackedVectors.NOTHING, packed.taken());
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      length = listLine(stone, direction, side, length);
    }
    for (int leap = 0; leap < leaps.length; leap++) {
      length = listLeap(leaps[leap][stone], packed.leap(leap, side), length);
    }
    lines.toggle(stone, side);
    return length;
  }

  private void makeRoom(int ply) {
    if (copyCounts[ply] + mostCellsChanged > history.length) {
      history = Arrays.copyOf(history, history.length * 3 / 2);
      cells = Arrays.copyOf(cells, history.length * words);
    }
    if ((ply + 2) * sumsPerPly > sums.length) {
      sums = Arrays.copyOf(sums, 2 * sums.length);
    }
  }

  /** Lists the empty cells whose view along one line a new stone changes. */
  private int listLine(int stone, int direction, int side, int listed) {
    int place = grid.place(stone, direction);
    long before = lines.word(place);
    long after = Lines.withStone(before, place, side);
    int step = grid.step(direction);
    int origin = stone - (place >>> 1 & 31) * step;
    int length = listed;
    for (long rest = lines.emptyWithinReach(after, place); rest != 0; rest &= rest - 1) {
      int position = Long.numberOfTrailingZeros(rest);
      int cell = origin + (position >>> 1) * step;
      length =
          list(
              length,
              cell,
              packed.line(lines, before, position),
              packed.line(lines, after, position));
    }
    return length;
  }

  private int listLeap(int[] targets, int vector, int listed) {
    int length = listed;
    for (int cell : targets) {
      length = list(length, cell, PackedVectors.NOTHING, vector * lines.emptiness(cell));
    }
    return length;
  }

  /** Lists a change unless it is none, without a branch that would often be mispredicted. */
  private int list(int length, int cell, int oldVector, int newVector) {
    changes[length + Kernels.CELL] = cell;
    changes[length + Kernels.OLD_VECTOR] = oldVector;
    changes[length + Kernels.NEW_VECTOR] = newVector;
    return length + (-(oldVector ^ newVector) >> 31 & CHANGE);
  }

  /** Turns the listed cells into their places on the stack, and gives each its next place. */
  private void locate(int ply, int length) {
    int firstSum = (ply + 1) * sumsPerPly;
    int copy = copyCounts[ply];
    long touched = touchedRegions[ply];
    for (int at = 0; at < length; at += CHANGE) {
      int cell = changes[at + Kernels.CELL];
      int place = places[cell];
      int region = regions.regionOf(cell);
      changes[at + Kernels.CELL] = place;
      changes[at + Kernels.SUM] = firstSum + region * words;
      history[copy] = place << Grid.CELL_BITS | cell;
      places[cell] = copy++ * words;
      touched |= 1L << region;
    }
    copyCounts[ply + 1] = copy;
    touchedRegions[ply + 1] = touched;
  }
}
