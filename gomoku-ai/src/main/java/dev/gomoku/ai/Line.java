package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import java.util.List;
import java.util.Objects;

/**
 * A move, the play that is expected to follow it, and its score. Immutable.
 *
 * @param moves the move and its continuation, by both sides in turn
 * @param score the score for the side that makes the first move
 */
public record Line(List<Move> moves, Score score) {
  /**
   * Makes a line from a copy of the moves.
   *
   * @throws IllegalArgumentException if there are none
   */
  public Line {
    checkArgument(!moves.isEmpty(), "a line needs at least one move");
    moves = ImmutableList.copyOf(moves);
    Objects.requireNonNull(score, "score");
  }

  /** Returns the first move. */
  public Move move() {
    return moves.get(0);
  }

  @Override
  public String toString() {
    return score + ": " + Notation.formatMoves(moves);
  }
}
