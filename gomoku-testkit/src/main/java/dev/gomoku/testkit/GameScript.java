package dev.gomoku.testkit;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import java.util.List;
import java.util.stream.Collectors;

/** The calls that {@link GameContract} makes on one game object. Immutable. */
public final class GameScript {
  /** One call. Only a play has a cell, which may be off the board. */
  record Call(Kind kind, int x, int y) {
    static final Call UNDO = new Call(Kind.UNDO, 0, 0);
    static final Call RESTART = new Call(Kind.RESTART, 0, 0);

    static Call play(int x, int y) {
      return new Call(Kind.PLAY, x, y);
    }

    static Call play(Cell cell) {
      return play(cell.x(), cell.y());
    }

    @Override
    public String toString() {
      return switch (kind) {
        case PLAY -> "play(" + x + ", " + y + ")";
        case UNDO -> "undo()";
        case RESTART -> "restart()";
      };
    }
  }

  enum Kind {
    PLAY,
    UNDO,
    RESTART
  }

  final Game start;
  final List<Call> calls;

  GameScript(Game start, List<Call> calls) {
    this.start = start;
    this.calls = ImmutableList.copyOf(calls);
  }

  /** Returns the calls, such as {@code play(7, 7); undo()}. */
  @Override
  public String toString() {
    return calls.stream().map(Call::toString).collect(Collectors.joining("; "));
  }
}
