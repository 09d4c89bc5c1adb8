package dev.gomoku.core.records.replay;

import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Refusal;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.sgf.SgfNames;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Says which lines of a record's tree can be followed. */
public final class NodeStep {
  private NodeStep() {}

  /** Returns the game once a child is reached, or null if it is illegal or sets up stones. */
  public static @Nullable Game after(Game game, MoveNode child) {
    if (!Collections.disjoint(child.properties().keySet(), SgfNames.STONES)) {
      return null;
    }
    Move move = child.move().orElse(null);
    if (move == null) {
      return game;
    }
    if (child.isOutOfTurn()) {
      return null;
    }
    Refusal refusal = game.refusal(move).orElse(null);
    if (refusal == null) {
      return game.play(move);
    }
    return refusal.foul().isPresent() ? game.playRefereed(move) : null;
  }
}
