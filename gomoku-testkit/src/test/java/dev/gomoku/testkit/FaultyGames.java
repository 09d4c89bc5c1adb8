package dev.gomoku.testkit;

import java.util.List;

/** Mistakes in the state of a game object. */
final class FaultyGames {
  private FaultyGames() {}

  @Mistake(stones = 2)
  static class UndoLeavesTheStone extends PlainGame {
    @Override
    void lift(int[] cell) {}
  }

  @Mistake(stones = 2)
  static class UndoKeepsTheTurn extends PlainGame {
    @Override
    public void undo() {
      int before = turn;
      super.undo();
      turn = before;
    }
  }

  @Mistake(stones = 10)
  static class UndoKeepsTheWinner extends PlainGame {
    @Override
    public void undo() {
      int before = winner;
      super.undo();
      winner = before;
    }
  }

  @Mistake(stones = 226)
  static class UndoForgetsTheCounter extends PlainGame {
    @Override
    public void undo() {
      int before = stones;
      super.undo();
      stones = before;
    }
  }

  @Mistake(stones = 4)
  static class UndoesOnlyOnce extends PlainGame {
    @Override
    public void undo() {
      super.undo();
      history.clear();
    }
  }

  @Mistake(stones = 1)
  static class UndoThrowsOnAnEmptyBoard extends PlainGame {
    @Override
    public void undo() {
      history.getFirst();
      super.undo();
    }
  }

  @Mistake(stones = 10)
  static class PlaysAfterTheEnd extends PlainGame {
    @Override
    boolean isOver() {
      return false;
    }
  }

  @Mistake(stones = 225)
  static class MissesTheDraw extends PlainGame {
    @Override
    boolean isFull() {
      return false;
    }
  }

  @Mistake(stones = 225)
  static class DrawsInsteadOfTheLastWin extends PlainGame {
    @Override
    public Status status() {
      return isFull() ? Status.DRAW : super.status();
    }
  }

  @Mistake(stones = 2)
  static class OverwritesAStone extends PlainGame {
    @Override
    boolean isFree(int x, int y) {
      return size().contains(x, y);
    }
  }

  @Mistake(stones = 1)
  static class TrustsTheCoordinates extends PlainGame {
    @Override
    boolean isFree(int x, int y) {
      return board[x][y] == 0;
    }
  }

  @Mistake(stones = 2)
  static class ARefusedMoveCostsTheTurn extends PlainGame {
    @Override
    void refuse() {
      turn = 3 - turn;
    }
  }

  @Mistake(stones = 2)
  static class RestartKeepsTheTurn extends PlainGame {
    @Override
    public void restart() {
      int before = turn;
      super.restart();
      turn = before;
    }
  }

  @Mistake(stones = 3)
  static class RestartKeepsTheHistory extends PlainGame {
    @Override
    public void restart() {
      List<int[]> before = List.copyOf(history);
      super.restart();
      history.addAll(before);
    }
  }

  @Mistake(stones = 10)
  static class RestartKeepsTheWinner extends PlainGame {
    @Override
    public void restart() {
      int before = winner;
      super.restart();
      winner = before;
    }
  }

  @Mistake(rules = "renju", stones = 13)
  static class AllowsFouls extends PlainGame {
    @Override
    boolean isFoul(int x, int y) {
      return false;
    }
  }
}
