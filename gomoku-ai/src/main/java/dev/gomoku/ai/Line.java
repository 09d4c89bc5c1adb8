package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A move, the play that is expected to follow it, and its score. Immutable. */
public final class Line {
  static {
    JsonTree.define(Line.class, Line::toJson);
  }

  private final List<Move> moves;
  private final Score score;

  private Line(List<Move> moves, Score score) {
    this.moves = moves;
    this.score = Objects.requireNonNull(score, "score");
  }

  /**
   * Makes a line.
   *
   * @param moves the move and its continuation, by both sides in turn
   * @param score the score for the side that makes the first move
   * @throws IllegalArgumentException if there is no move
   */
  public static Line of(List<? extends Move> moves, Score score) {
    checkArgument(!moves.isEmpty(), "a line needs at least one move");
    return new Line(ImmutableList.copyOf(moves), score);
  }

  /** Returns the first move. */
  public Move move() {
    return moves.get(0);
  }

  /** Returns the first move and its continuation, by both sides in turn. */
  public List<Move> moves() {
    return moves;
  }

  /** Returns the score for the side that makes the first move. */
  public Score score() {
    return score;
  }

  @JsonValue
  private JsonFields toJson() {
    return SearchJson.of(this);
  }

  @JsonCreator
  private static Line fromJson(JsonInput json) {
    return SearchJson.line(json);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Line line && moves.equals(line.moves) && score.equals(line.score);
  }

  @Override
  public int hashCode() {
    return Objects.hash(moves, score);
  }

  @Override
  public String toString() {
    return score + ": " + Notation.formatMoves(moves);
  }
}
