package dev.gomoku.core;

import static dev.gomoku.core.WinCheck.endsOf;
import static dev.gomoku.core.WinCheck.runThrough;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one definition of what is forbidden, for one side: the Renju test, with "five" read as
 * whatever wins under the rules, and only the shapes that the rules name counted as fouls.
 */
final class FoulCheck {
  private final Side side;
  private final WinCheck win;
  private final boolean overline;
  private final boolean doubleFour;
  private final boolean doubleThree;

  FoulCheck(Side side, WinCheck win, Set<Foul> forbidden) {
    this.side = side;
    this.win = win;
    this.overline = forbidden.contains(Foul.OVERLINE);
    this.doubleFour = forbidden.contains(Foul.DOUBLE_FOUR);
    this.doubleThree = forbidden.contains(Foul.DOUBLE_THREE);
  }

  /** Returns the foul that a stone on an empty cell would be, or null. */
  @Nullable Foul foulAt(Board board, Cell cell) {
    int index = board.indexOf(cell);
    if (!(overline || doubleFour || doubleThree) || win.winsAt(board, index)) {
      return null;
    }
    int fours = 0;
    int possibleThrees = 0;
    for (int direction = 0; direction < LineLayout.DIRECTIONS; direction++) {
      int slot = board.layout().slot(index, direction);
      int word = slot >>> 6;
      long stone = 1L << slot;
      long own = board.words(side)[word] | stone;
      long run = runThrough(own, stone);
      if (overline && Long.bitCount(run) > 5) {
        return Foul.OVERLINE;
      }
      int foursInLine = countFours(board, word, own, run);
      fours += foursInLine;
      if (foursInLine == 0 && straightFourPoints(board, word, own, run) != 0) {
        possibleThrees |= 1 << direction;
      }
    }
    if (doubleFour && fours > 1) {
      return Foul.DOUBLE_FOUR;
    }
    return doubleThree
            && Integer.bitCount(possibleThrees) > 1
            && hasTwoRealThrees(board.with(cell, side), index, possibleThrees)
        ? Foul.DOUBLE_THREE
        : null;
  }

  private int countFours(Board board, int word, long own, long run) {
    int fivePoints = countFivePoints(board, word, own, run);
    boolean straightFour = fivePoints == 2 && Long.bitCount(run) == 4;
    return straightFour ? 1 : fivePoints;
  }

  /** A stone that wins along with a run has to touch it, so only its two ends are tried. */
  private int countFivePoints(Board board, int word, long own, long run) {
    long enemy = board.words(side.opponent())[word];
    int count = 0;
    for (long ends = endsOf(run) & board.emptyBits(word); ends != 0; ends &= ends - 1) {
      long end = Long.lowestOneBit(ends);
      if (win.runWins(runThrough(own | end, end), enemy)) {
        count++;
      }
    }
    return count;
  }

  private long straightFourPoints(Board board, int word, long own, long run) {
    long points = 0;
    for (long ends = endsOf(run) & board.emptyBits(word); ends != 0; ends &= ends - 1) {
      long end = Long.lowestOneBit(ends);
      long longer = runThrough(own | end, end);
      if (Long.bitCount(longer) == 4 && countFivePoints(board, word, own | end, longer) == 2) {
        points |= end;
      }
    }
    return points;
  }

  /** Stops as soon as the answer is known, since each three that is tried recurses. */
  private boolean hasTwoRealThrees(Board withStone, int index, int directions) {
    int needed = 2;
    for (int rest = directions; needed > 0 && Integer.bitCount(rest) >= needed; rest &= rest - 1) {
      if (isRealThree(
          withStone, withStone.layout().slot(index, Integer.numberOfTrailingZeros(rest)))) {
        needed--;
      }
    }
    return needed == 0;
  }

  private boolean isRealThree(Board board, int slot) {
    int word = slot >>> 6;
    long own = board.words(side)[word];
    long points = straightFourPoints(board, word, own, runThrough(own, 1L << slot));
    for (; points != 0; points &= points - 1) {
      Cell point = board.layout().cellAt(word, Long.numberOfTrailingZeros(points));
      if (!win.winsAt(board, board.indexOf(point)) && foulAt(board, point) == null) {
        return true;
      }
    }
    return false;
  }
}
