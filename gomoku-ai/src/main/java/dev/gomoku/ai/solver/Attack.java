package dev.gomoku.ai.solver;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import org.jspecify.annotations.Nullable;

/**
 * A node of a proof: the attacker's move, and how it goes on after each reply that matters. A reply
 * that is not listed loses to the moves given for a pass or, if there are none, to a five at once.
 * Lines that transpose share their nodes, so nodes are compared by identity.
 */
final class Attack {
  final Cell move;
  final ImmutableMap<Move, Attack> replies;

  /** The attacker's moves in the longest line from here, this one included. */
  final int length;

  /** Whether no line from here lists a pass. */
  final boolean isAllFours;

  Attack(Cell move, ImmutableMap<Move, Attack> replies) {
    this.move = move;
    this.replies = replies;
    int longest = 0;
    boolean allFours = !replies.containsKey(Pass.PASS);
    for (Attack next : replies.values()) {
      longest = Math.max(longest, next.length);
      allFours &= next.isAllFours;
    }
    this.isAllFours = allFours;
    this.length = longest + 1;
  }

  /** A five, or a four that no reply stops. */
  static Attack last(Cell move) {
    return new Attack(move, ImmutableMap.of());
  }

  @Nullable Attack afterPass() {
    return replies.get(Pass.PASS);
  }
}
