package dev.gomoku.ai.engine.search;

import static dev.gomoku.ai.engine.search.SearchParameter.FOURS_REACH;

import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.threat.Verdicts;
import java.util.Arrays;

/**
 * The quick search for a win by continuous fours. A win that it finds is certain. To stay small it
 * tries only fours that build on each other, so it can miss one.
 */
final class QuickFourSearch {
  static final int NO_WIN = 0;

  /** The most fours that it plays in a row. */
  static final int MAX_FOURS = 20;

  private static final int REMEMBERED_FAILURES = 1 << 12;

  private final SearchPath path;
  private final ThreatBoard board;
  private final Grid grid;
  private final Defences defences;
  private final boolean joinsDistantFours;
  private final long[] failures = new long[REMEMBERED_FAILURES];

  QuickFourSearch(SearchPath path) {
    this.path = path;
    this.board = path.board;
    this.grid = board.grid();
    this.joinsDistantFours = path.settings.whole(FOURS_REACH) > 3;
    this.defences = new Defences(board);
  }

  void forget() {
    Arrays.fill(failures, 0);
  }

  /** Returns the plies in which the side to move, which faces no four, wins; or {@link #NO_WIN}. */
  int pliesToWin() {
    return attack(Grid.NO_CELL, MAX_FOURS);
  }

  private int attack(int previousFour, int foursLeft) {
    int attacker = board.toMove();
    // Against a side with fouls any four may win, by forcing it onto a forbidden point.
    int weakest = board.hasFouls(attacker ^ 1) ? Kind.FOUR : Kind.FOUR_PLUS;
    if (foursLeft == 0 || !board.hasAtLeast(attacker, weakest)) {
      return NO_WIN;
    }
    long hash = board.hash();
    int slot = (int) hash & REMEMBERED_FAILURES - 1;
    if (failures[slot] == hash) {
      return NO_WIN;
    }
    for (int word = 0; word < grid.words(); word++) {
      long fours = board.forcingCells(attacker, word);
      if (previousFour != Grid.NO_CELL) {
        fours &=
            joinsDistantFours
                ? grid.wideNeighbourhood(previousFour, word)
                : grid.neighbourhood(previousFour, word);
      }
      for (; fours != 0; fours &= fours - 1) {
        int cell = word << 6 | Long.numberOfTrailingZeros(fours);
        int plies = board.kind(cell, attacker) >= weakest ? playFour(cell, foursLeft) : NO_WIN;
        if (plies != NO_WIN) {
          return plies;
        }
      }
    }
    failures[slot] = hash;
    return NO_WIN;
  }

  private int playFour(int cell, int foursLeft) {
    if (board.isForbidden(cell, board.toMove()) || !path.tryMake(cell)) {
      return NO_WIN;
    }
    int verdict = Verdicts.of(board);
    int plies = verdict < 0 ? -verdict : verdict > 0 ? NO_WIN : defend(cell, foursLeft);
    path.undo();
    return plies == NO_WIN ? NO_WIN : plies + 1;
  }

  private int defend(int four, int foursLeft) {
    if (!board.rules().blockedEnds()) {
      return playBlock(board.find(board.toMove() ^ 1, Kind.FIVE), four, foursLeft);
    }
    int longest = 2;
    for (int word = 0; word < grid.words(); word++) {
      // Deeper calls overwrite the answers, so they are worked out again for each word.
      defences.narrow();
      for (long blocks = defences.moves(word); blocks != 0; blocks &= blocks - 1) {
        int block = word << 6 | Long.numberOfTrailingZeros(blocks);
        int plies =
            board.isForbidden(block, board.toMove()) ? 2 : playBlock(block, four, foursLeft);
        if (plies == NO_WIN) {
          return NO_WIN;
        }
        longest = Math.max(longest, plies);
      }
    }
    return longest;
  }

  private int playBlock(int block, int four, int foursLeft) {
    if (!path.tryMake(block)) {
      return NO_WIN;
    }
    int verdict = Verdicts.of(board);
    int plies = verdict != 0 ? Math.max(verdict, NO_WIN) : carryOn(four, foursLeft - 1);
    path.undo();
    return plies == NO_WIN ? NO_WIN : plies + 1;
  }

  /** If the block has made a four, the attack goes on only if stopping it makes another. */
  private int carryOn(int previousFour, int foursLeft) {
    int attacker = board.toMove();
    if (board.count(attacker ^ 1, Kind.FIVE) == 0) {
      return attack(previousFour, foursLeft);
    }
    int forced = board.find(attacker ^ 1, Kind.FIVE);
    return foursLeft > 0 && board.kind(forced, attacker) >= Kind.FOUR
        ? playFour(forced, foursLeft)
        : NO_WIN;
  }
}
