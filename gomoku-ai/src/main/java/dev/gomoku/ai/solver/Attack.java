package dev.gomoku.ai.solver;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A node of a proof: the attacker's move, and how it goes on after each reply that matters. A reply
 * that is not listed loses to the moves given for a pass or, if there are none, to a five at once.
 * Lines that transpose share their nodes, so nodes are compared by identity.
 */
final class Attack {
  final Cell move;
  final ImmutableMap<Move, Attack> replies;

  /** The attacker's moves before the five in the longest line from here, this one included. */
  final int length;

  /** The most passes in one line from here: 1 in a win by threats, and more after quiet moves. */
  final int passes;

  /** Whether no line from here lists a pass. */
  final boolean isAllFours;

  Attack(Cell move, ImmutableMap<Move, Attack> replies) {
    this(move, replies, /* isFive= */ false);
  }

  private Attack(Cell move, ImmutableMap<Move, Attack> replies, boolean isFive) {
    this.move = move;
    this.replies = replies;
    int longest = 0;
    int mostPasses = 0;
    for (Map.Entry<Move, Attack> reply : replies.entrySet()) {
      Attack next = reply.getValue();
      longest = Math.max(longest, next.length);
      mostPasses = Math.max(mostPasses, next.passes + (reply.getKey() == Pass.PASS ? 1 : 0));
    }
    this.passes = mostPasses;
    this.isAllFours = mostPasses == 0;
    this.length = isFive ? 0 : longest + 1;
  }

  static Attack five(Cell move) {
    return new Attack(move, ImmutableMap.of(), /* isFive= */ true);
  }

  /** A four that no reply stops. */
  static Attack last(Cell move) {
    return new Attack(move, ImmutableMap.of());
  }

  @Nullable Attack afterPass() {
    return replies.get(Pass.PASS);
  }

  /**
   * Tells whether these moves may stand as the answer to the defences that are not listed. Each
   * pass in a line multiplies the checker's work by the number of cells.
   */
  boolean mayAnswerUnlisted() {
    return passes <= 1;
  }
}
