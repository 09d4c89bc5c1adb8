package dev.gomoku.ai.engine.board;

import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.function.IntToLongFunction;

/** Lists the legal cells that are worth searching. There is one wherever any cell is legal. */
final class CandidateCells {
  private final ThreatBoard board;
  private final Defences defences;

  /** Sets of cells by word, each of which is tried if those before it have no legal cell. */
  private final IntToLongFunction[] lastResorts;

  CandidateCells(ThreatBoard board) {
    this.board = board;
    this.defences = new Defences(board);
    this.lastResorts =
        new IntToLongFunction[] {
          word -> board.forcingCells(board.toMove() ^ 1, word), board::candidates, word -> -1L
        };
  }

  int list(int[] cells) {
    Grid grid = board.grid();
    if (board.emptyCount() == grid.area()) {
      cells[0] = grid.indexOf(grid.size().center());
      return 1;
    }
    int count = board.count(board.toMove(), Kind.FIVE) > 0 ? listWins(cells) : listAnswers(cells);
    for (int resort = 0; count == 0 && resort < lastResorts.length; resort++) {
      for (int word = 0; word < grid.words(); word++) {
        count = addLegal(word, lastResorts[resort].applyAsLong(word), cells, count);
      }
    }
    return count;
  }

  private int listWins(int[] cells) {
    int count = 0;
    for (int cell = 0; cell < board.grid().area(); cell++) {
      if (board.isEmpty(cell) && board.kind(cell, board.toMove()) == Kind.FIVE) {
        cells[count++] = cell;
      }
    }
    return count;
  }

  private int listAnswers(int[] cells) {
    defences.narrow();
    int count = 0;
    for (int word = 0; word < board.grid().words(); word++) {
      count = addLegal(word, defences.moves(word), cells, count);
    }
    return count;
  }

  private int addLegal(int word, long set, int[] cells, int listed) {
    int count = listed;
    for (long rest = set; rest != 0; rest &= rest - 1) {
      int cell = word << 6 | Long.numberOfTrailingZeros(rest);
      if (board.isEmpty(cell) && !board.isForbidden(cell, board.toMove())) {
        cells[count++] = cell;
      }
    }
    return count;
  }
}
