package dev.gomoku.core;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The one definition of what wins, for one side, as shifts and masks on {@link LineLayout}. */
final class WinCheck {
  private final Side side;
  private final int runLength;
  private final boolean overlineWins;
  private final boolean blockedEnds;
  // Three shifts that add up to runLength - 1, none longer than the run found before it.
  private final int secondShift;
  private final int thirdShift;

  WinCheck(Side side, int runLength, boolean overlineWins, boolean blockedEnds) {
    this.side = side;
    this.runLength = runLength;
    this.overlineWins = overlineWins;
    this.blockedEnds = blockedEnds;
    this.secondShift = Math.min(2, runLength - 2);
    this.thirdShift = runLength - 2 - secondShift;
  }

  /** The unbroken stretch of set bits around {@code stone}, which is one set bit of {@code own}. */
  static long runThrough(long own, long stone) {
    long upwards = own & ~(own + stone);
    int firstBit = Long.SIZE - Long.numberOfLeadingZeros(~own & (stone - 1));
    return upwards | (stone - (1L << firstBit));
  }

  /** The two bits next to a run's ends. */
  static long endsOf(long run) {
    return (run << 1 | run >>> 1) & ~run;
  }

  /** Tells whether a whole run wins, given the opponent's bits in the same word. */
  boolean runWins(long run, long enemy) {
    int length = Long.bitCount(run);
    if (length != runLength) {
      return length > runLength && overlineWins;
    }
    return !blockedEnds || (endsOf(run) & ~enemy) != 0;
  }

  /** A bit wherever {@code runLength} stones in a row start. */
  private long longRuns(long own) {
    long runs = own & own >>> 1;
    // Shifts by a constant are much the faster, so the usual length has its own.
    if (runLength == 5) {
      return runs & runs >>> 2 & own >>> 4;
    }
    runs &= runs >>> secondShift;
    return runs & runs >>> thirdShift;
  }

  boolean hasWon(Board board) {
    long[] own = board.words(side);
    long runs = 0;
    for (long word : own) {
      runs |= longRuns(word);
    }
    return runs != 0 && anyRunWins(board);
  }

  private boolean anyRunWins(Board board) {
    for (int word = 0; word < board.layout().words(); word++) {
      if (winningBits(board, word) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether a stone on the cell, there already or not, is in a winning run. */
  boolean winsAt(Board board, int cellIndex) {
    long[] own = board.words(side);
    LineLayout layout = board.layout();
    // Nearly every move is in no line with a long run, and costs this one predictable branch.
    long runs =
        longRunsWith(own, layout.slot(cellIndex, 0))
            | longRunsWith(own, layout.slot(cellIndex, 1))
            | longRunsWith(own, layout.slot(cellIndex, 2))
            | longRunsWith(own, layout.slot(cellIndex, 3));
    return runs != 0 && anyRunWinsAt(board, cellIndex);
  }

  private long longRunsWith(long[] own, int slot) {
    return longRuns(own[slot >>> 6] | 1L << slot);
  }

  private boolean anyRunWinsAt(Board board, int cellIndex) {
    long[] own = board.words(side);
    long[] enemy = board.words(side.opponent());
    for (int direction = 0; direction < LineLayout.DIRECTIONS; direction++) {
      int slot = board.layout().slot(cellIndex, direction);
      long stone = 1L << slot;
      if ((enemy[slot >>> 6] & stone) == 0
          && runWins(runThrough(own[slot >>> 6] | stone, stone), enemy[slot >>> 6])) {
        return true;
      }
    }
    return false;
  }

  List<Cell> winningCells(Board board) {
    SortedSet<Cell> cells = new TreeSet<>();
    for (int word = 0; word < board.layout().words(); word++) {
      for (long bits = winningBits(board, word); bits != 0; bits &= bits - 1) {
        cells.add(board.layout().cellAt(word, Long.numberOfTrailingZeros(bits)));
      }
    }
    return ImmutableList.copyOf(cells);
  }

  private long winningBits(Board board, int word) {
    long own = board.words(side)[word];
    long enemy = board.words(side.opponent())[word];
    long winning = 0;
    for (long starts = longRuns(own) & ~(own << 1); starts != 0; starts &= starts - 1) {
      long run = runThrough(own, Long.lowestOneBit(starts));
      if (runWins(run, enemy)) {
        winning |= run;
      }
    }
    return winning;
  }
}
