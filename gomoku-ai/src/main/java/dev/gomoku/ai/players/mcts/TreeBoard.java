package dev.gomoku.ai.players.mcts;

import dev.gomoku.ai.SearchBoard;
import dev.gomoku.core.Cell;
import java.util.Arrays;
import java.util.Set;

/** The one board of a search, which goes to whichever node is looked at. */
final class TreeBoard {
  private final SearchBoard board;
  private final int[] cells;
  private PuctNode at;

  TreeBoard(SearchBoard board, PuctNode root) {
    this.board = board;
    this.cells = new int[board.size().area()];
    this.at = root;
  }

  SearchBoard at(PuctNode node) {
    PuctNode shared = node;
    while (shared != at) {
      if (shared.ply > at.ply) {
        shared = shared.parent();
      } else {
        at = at.parent();
      }
    }
    // This also takes back any move that a source has left on the board.
    board.undoTo(shared.ply);
    makeUpTo(node);
    at = node;
    return board;
  }

  private void makeUpTo(PuctNode node) {
    if (node.ply > board.ply()) {
      makeUpTo(node.parent());
      board.make(node.cell);
    }
  }

  int[] candidates(PuctNode node) {
    return Arrays.copyOf(cells, at(node).candidates(cells));
  }

  /** Returns the candidates that are not excluded, or failing those the legal cells. */
  int[] allowed(PuctNode node, Set<Cell> excluded) {
    int[] allowed = without(excluded, at(node).candidates(cells));
    return allowed.length > 0 ? allowed : without(excluded, board.legalCells(cells));
  }

  private int[] without(Set<Cell> excluded, int count) {
    return Arrays.stream(cells, 0, count)
        .filter(cell -> !excluded.contains(board.cellAt(cell)))
        .toArray();
  }
}
