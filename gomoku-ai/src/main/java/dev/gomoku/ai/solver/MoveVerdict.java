package dev.gomoku.ai.solver;

import dev.gomoku.core.Move;
import org.jspecify.annotations.Nullable;

/** What is true of one given move: it has either a win or a refutation. */
record MoveVerdict(@Nullable Attack win, @Nullable Move refutation) {
  static MoveVerdict wins(Attack win) {
    return new MoveVerdict(win, null);
  }

  static MoveVerdict failsTo(Move refutation) {
    return new MoveVerdict(null, refutation);
  }
}
