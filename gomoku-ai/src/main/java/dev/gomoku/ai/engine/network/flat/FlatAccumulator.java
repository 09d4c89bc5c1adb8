package dev.gomoku.ai.engine.network.flat;

import static dev.gomoku.ai.engine.network.flat.FlatLines.WORDS;
import static dev.gomoku.ai.engine.network.flat.FlatParameters.CHANNELS;

import dev.gomoku.ai.engine.kernel.Lanes;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Lines;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.Arrays;

/**
 * The channels of every empty cell of a board, and their sum, through make and undo.
 *
 * <p>It is lazy twice over. A move is only noted until a sum is asked for, so forced lines cost
 * nothing. Then its changes are <i>worked out</i> into a list, and are <i>applied</i> to the cells
 * only if a later move or a policy needs them, so a leaf has nothing to take back.
 */
final class FlatAccumulator {
  private static final int MOST_CELLS_CHANGED = 48;

  /** In the list: a cell's place in {@link #cells}, and its words. */
  private static final int ENTRY = 1 + WORDS;

  /** For each ply, each channel's sum over the board, less the empty board's. */
  final long[] sums;

  /** {@link FlatLines#WORDS} words a cell, as they stand after the applied moves. */
  final long[] cells;

  private final ThreatBoard board;
  private final Grid grid;
  private final FlatLines packed;
  private final Lines lines;
  private final long[] emptyBoardSum;

  // By ply. The lists of changed cells follow each other, and hold what `cells` does not.
  private final int[] moves;
  private final int[] listEnds;
  private final long[] list;

  // What the line that is being worked out adds to the sums.
  private final long[] change = new long[WORDS];

  private int firstMover;
  private int plies;
  private int workedOut;
  private int applied;

  FlatAccumulator(FlatNetwork network, ThreatBoard board) {
    this.board = board;
    this.grid = board.grid();
    this.packed = network.lines;
    this.lines = new Lines(grid, board.rules());
    this.cells = new long[grid.area() * WORDS];
    this.moves = new int[board.maxPlies()];
    this.listEnds = new int[moves.length + 1];
    this.list = new long[moves.length * MOST_CELLS_CHANGED * ENTRY];
    this.sums = new long[listEnds.length * CHANNELS];
    lines.clear();
    for (int cell = 0; cell < grid.area(); cell++) {
      addFromScratch(cell);
    }
    this.emptyBoardSum = Arrays.copyOf(sums, CHANNELS);
  }

  /** Starts from the board's position. */
  void reset() {
    firstMover = board.toMove();
    plies = 0;
    workedOut = 0;
    applied = 0;
    lines.clear();
    for (int cell = 0; cell < grid.area(); cell++) {
      if (!board.isEmpty(cell)) {
        lines.toggle(cell, board.stoneAt(cell));
      }
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
      sums[channel] = -emptyBoardSum[channel];
    }
    for (int cell = 0; cell < grid.area(); cell++) {
      if (board.isEmpty(cell)) {
        addFromScratch(cell);
      }
    }
  }

  private void addFromScratch(int cell) {
    Arrays.fill(cells, cell * WORDS, (cell + 1) * WORDS, Lanes.ZEROS);
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int place = grid.place(cell, direction);
      int vector = vectorAt(lines.word(place), place);
      for (int word = 0; word < WORDS; word++) {
        cells[cell * WORDS + word] += packed.vectors[vector + word];
      }
    }
    for (int word = 0; word < WORDS; word++) {
      Lanes.addTo(sums, word * Lanes.PER_WORD, Lanes.cutOff(cells[cell * WORDS + word]));
    }
  }

  private int vectorAt(long line, int place) {
    return lines.lookUp(packed.behind, packed.ahead, line, place);
  }

  void made(int cell) {
    moves[plies++] = cell;
  }

  void undone() {
    plies--;
    workedOut = Math.min(workedOut, plies);
    if (applied > plies) {
      exchange(--applied);
    }
  }

  /** Works out the position's {@link #sums}, and returns where they start. */
  int updateSums() {
    for (; workedOut < plies; workedOut++) {
      applyUpTo(workedOut);
      workOut(workedOut);
    }
    return plies * CHANNELS;
  }

  /** Brings {@link #cells} up to the position. */
  void updateCells() {
    updateSums();
    applyUpTo(plies);
  }

  private void applyUpTo(int ply) {
    if (applied < ply) {
      exchange(applied++);
    }
  }

  /** Applies a ply's changes, or takes them back. */
  private void exchange(int ply) {
    if (moves[ply] != Grid.NO_CELL) {
      lines.toggle(moves[ply], firstMover ^ (ply & 1));
    }
    for (int entry = listEnds[ply], end = listEnds[ply + 1]; entry < end; entry += ENTRY) {
      int cell = (int) list[entry];
      for (int word = 0; word < WORDS; word++) {
        long held = cells[cell + word];
        cells[cell + word] = list[entry + 1 + word];
        list[entry + 1 + word] = held;
      }
    }
  }

  private void workOut(int ply) {
    int stone = moves[ply];
    int sum = (ply + 1) * CHANNELS;
    System.arraycopy(sums, sum - CHANNELS, sums, sum, CHANNELS);
    if (stone == Grid.NO_CELL) {
      listEnds[ply + 1] = listEnds[ply];
      return;
    }
    for (int word = 0; word < WORDS; word++) {
      change[word] = -Lanes.cutOff(cells[stone * WORDS + word]);
    }
    int end = listEnds[ply];
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      end = listLine(stone, direction, firstMover ^ (ply & 1), end);
      // Emptied after each line, so that fitted vectors stay well inside the lanes' 16 bits.
      for (int word = 0; word < WORDS; word++) {
        Lanes.addTo(sums, sum + word * Lanes.PER_WORD, change[word]);
        change[word] = 0;
      }
    }
    listEnds[ply + 1] = end;
  }

  /** The hot spot: lists the new channels of the empty cells that see a stone along one line. */
  private int listLine(int stone, int direction, int side, int firstEntry) {
    int place = grid.place(stone, direction);
    long before = lines.word(place);
    long after = Lines.withStone(before, place, side);
    int step = grid.step(direction);
    int origin = stone - (place >>> 1 & 31) * step;
    int entry = firstEntry;
    for (long rest = lines.emptyWithinReach(after, place); rest != 0; rest &= rest - 1) {
      int position = Long.numberOfTrailingZeros(rest);
      int old = vectorAt(before, position);
      int now = vectorAt(after, position);
      int cell = (origin + (position >>> 1) * step) * WORDS;
      list[entry] = cell;
      for (int word = 0; word < WORDS; word++) {
        long held = cells[cell + word];
        long next = held + packed.vectors[now + word] - packed.vectors[old + word];
        list[entry + 1 + word] = next;
        change[word] += Lanes.cutOff(next) - Lanes.cutOff(held);
      }
      entry += ENTRY;
    }
    return entry;
  }
}
