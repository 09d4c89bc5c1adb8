package dev.gomoku.ai.solver;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Solver} found out about a position. Immutable. */
public final class Solution {
  /** The three answers. */
  public enum Result {
    /** The side to move wins by force, and there is a proof. */
    WIN,
    /** It has no win of the kind asked for, of any length. It may still win in another way. */
    NONE,
    /** A limit or a stop ended the search first. See also {@link #isNoneWithinDepth}. */
    UNKNOWN;

    /** Returns {@code win}, {@code none} or {@code unknown}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static {
    JsonTree.define(Solution.class, Solution::toJson);
  }

  private final Result result;
  private final @Nullable Proof proof;
  private final @Nullable Move refutation;
  private final boolean complete;
  private final long nodes;
  private final Duration elapsed;

  /**
   * @param complete whether the search reached its end: for a win, that of the search for a shorter
   *     one
   */
  Solution(
      Result result,
      @Nullable Proof proof,
      @Nullable Move refutation,
      boolean complete,
      long nodes,
      Duration elapsed) {
    this.result = result;
    this.proof = proof;
    this.refutation = refutation;
    this.complete = complete;
    this.nodes = nodes;
    this.elapsed = elapsed;
  }

  /** Returns the answer. */
  public Result result() {
    return result;
  }

  /** Returns the proof of a win; nothing for the other answers. */
  public Optional<Proof> proof() {
    return Optional.ofNullable(proof);
  }

  /** Returns the {@link Proof#line} of a win; no cells for the other answers. */
  public List<Cell> line() {
    return proof == null ? ImmutableList.of() : proof.line();
  }

  /** Tells whether this is a win, and no win of its kind is shorter, as far as has been proved. */
  public boolean isShortest() {
    return result == Result.WIN && complete;
  }

  /**
   * Tells whether it is certain that no win of the kind asked for lies within the depth limit. If
   * the result is {@link Result#UNKNOWN} and this is false, the nodes or the time ran out.
   */
  public boolean isNoneWithinDepth() {
    return result != Result.WIN && complete;
  }

  /**
   * Returns the defence that holds against a move that {@link Solver#solveMove} has shown not to
   * win; nothing for other answers. It is a pass if the move threatens too little for its mode.
   */
  public Optional<Move> refutation() {
    return Optional.ofNullable(refutation);
  }

  /** Returns the number of moves that were made on the search's board. */
  public long nodes() {
    return nodes;
  }

  /** Returns the time that the search and the making of the proof took. */
  public Duration elapsed() {
    return elapsed;
  }

  @JsonValue
  private JsonFields toJson() {
    return JsonFields.plain()
        .put("result", result.id())
        .putTexts("line", line())
        .with("moves", proof == null ? null : proof.moves())
        .put("shortest", isShortest())
        .put("noneWithinDepth", isNoneWithinDepth())
        .with("refutation", refutation == null ? null : refutation.toString())
        .put("nodes", nodes)
        .put("millis", elapsed.toMillis());
  }

  @JsonCreator
  private static Solution fromJson(JsonInput unused) {
    throw JsonInput.writeOnly("a solution", "its proof; store Proof.toRecord() instead");
  }

  /** Returns the answer and, for a win, its line. */
  @Override
  public String toString() {
    return result.id() + (proof == null ? "" : ": " + Notation.formatMoves(line()));
  }
}
