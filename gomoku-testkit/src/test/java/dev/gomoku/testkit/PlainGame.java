package dev.gomoku.testkit;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;
import java.util.ArrayDeque;
import java.util.Deque;

/** A right game object with the usual mutable state. A subclass adds one mistake. */
abstract class PlainGame extends Subject implements GameContract, GameAdapter {
  final Deque<int[]> history = new ArrayDeque<>();
  int[][] board;
  int turn;
  int stones;
  int winner;

  @Override
  public GameAdapter newGame() {
    clear();
    return this;
  }

  @Override
  public void play(int x, int y) {
    if (isOver() || !isFree(x, y) || isFoul(x, y)) {
      refuse();
      return;
    }
    board[x][y] = turn;
    history.push(new int[] {x, y});
    stones++;
    if (ReferenceRules.of(rules).lines(board, x, y, side()).stream()
        .anyMatch(ReferenceLine::wins)) {
      winner = turn;
    }
    turn = 3 - turn;
  }

  @Override
  public void undo() {
    if (!history.isEmpty()) {
      lift(history.pop());
      stones--;
      winner = 0;
      turn = 3 - turn;
    }
  }

  @Override
  public void restart() {
    clear();
  }

  @Override
  public int stoneAt(int x, int y) {
    return board[x][y];
  }

  @Override
  public Status status() {
    if (winner != 0) {
      return winner == 1 ? Status.BLACK_WON : Status.WHITE_WON;
    }
    return isFull() ? Status.DRAW : turn == 1 ? Status.BLACK_TO_MOVE : Status.WHITE_TO_MOVE;
  }

  boolean isOver() {
    return winner != 0 || isFull();
  }

  boolean isFull() {
    return stones == size.area();
  }

  boolean isFree(int x, int y) {
    return size.contains(x, y) && board[x][y] == 0;
  }

  boolean isFoul(int x, int y) {
    return !rules.forbidden(side()).isEmpty()
        && rules.foulAt(Board.fromGrid(board), Cell.of(x, y), side()).isPresent();
  }

  void refuse() {}

  void lift(int[] cell) {
    board[cell[0]][cell[1]] = 0;
  }

  private Side side() {
    return turn == 1 ? Side.BLACK : Side.WHITE;
  }

  private void clear() {
    history.clear();
    board = new int[size.width()][size.height()];
    turn = 1;
    stones = 0;
    winner = 0;
  }
}
