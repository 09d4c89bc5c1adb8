package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.gomoku.core.Move;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** What a search found, and what it cost. Immutable. */
public final class Analysis {
  static {
    JsonTree.define(Analysis.class, Analysis::toJson);
  }

  private final List<Line> lines;
  private final int depth;
  private final long nodes;
  private final Duration elapsed;
  private final Map<Move, Double> moveWeights;
  private final boolean isJudged;

  private Analysis(
      List<Line> lines,
      int depth,
      long nodes,
      Duration elapsed,
      Map<Move, Double> moveWeights,
      boolean isJudged) {
    this.isJudged = isJudged;
    this.moveWeights = moveWeights;
    this.lines = ImmutableList.copyOf(lines);
    this.depth = depth;
    this.nodes = nodes;
    this.elapsed = Objects.requireNonNull(elapsed, "elapsed");
  }

  /**
   * Makes an analysis, for a strategy to {@link SearchContext#report report}.
   *
   * @param lines the lines, best first
   * @throws IllegalArgumentException if there is no line, or a count is negative
   */
  public static Analysis of(List<Line> lines, int depth, long nodes, Duration elapsed) {
    checkArgument(!lines.isEmpty(), "an analysis needs at least one line");
    checkArgument(depth >= 0 && nodes >= 0, "negative depth or nodes: %s, %s", depth, nodes);
    return new Analysis(lines, depth, nodes, elapsed, ImmutableMap.of(), true);
  }

  /**
   * Returns this analysis with a weight for each move, such as how often a tree search visited it.
   * Only their proportions matter. Self-play exports them as the policy.
   *
   * @throws IllegalArgumentException if a weight is negative or not finite
   */
  public Analysis withMoveWeights(Map<? extends Move, ? extends Number> weights) {
    Map<Move, Double> copy =
        ImmutableMap.copyOf(Maps.transformValues(weights, Number::doubleValue));
    copy.forEach(
        (move, weight) ->
            checkArgument(
                weight >= 0 && Double.isFinite(weight),
                "the weight of %s must be finite and not negative: %s",
                move,
                weight));
    return new Analysis(lines, depth, nodes, elapsed, copy, isJudged);
  }

  /**
   * Returns this analysis with no {@link #judgement}. A strategy reports this last if it has
   * stopped early because its move was forced, or if it has no scores.
   */
  public Analysis withoutJudgement() {
    return new Analysis(lines, depth, nodes, elapsed, moveWeights, false);
  }

  /**
   * Returns the {@link #score}, unless the search did not set out to judge the position. Take this
   * one to store or show the score of a move that a strategy has played. {@link Engine#analyze}
   * always gives one.
   */
  public Optional<Score> judgement() {
    return isJudged ? Optional.of(score()) : Optional.empty();
  }

  /**
   * Returns the {@linkplain #withMoveWeights weights} in the order given. The engine gives none.
   */
  public Map<Move, Double> moveWeights() {
    return moveWeights;
  }

  /** Returns the best move. */
  public Move move() {
    return lines.get(0).move();
  }

  /** Returns the best move's score, for the side that makes it. */
  public Score score() {
    return lines.get(0).score();
  }

  /** Returns the best line: the best move and the play that is expected to follow it. */
  public Line line() {
    return lines.get(0);
  }

  /** Returns the lines that were asked for, best first; fewer where there are fewer moves. */
  public List<Line> lines() {
    return lines;
  }

  /** Returns the depth that was searched in full, in plies before extensions and reductions. */
  public int depth() {
    return depth;
  }

  /** Returns the number of moves made on the search's board. */
  public long nodes() {
    return nodes;
  }

  /** Returns the time taken. */
  public Duration elapsed() {
    return elapsed;
  }

  @JsonValue
  private JsonFields toJson() {
    return SearchJson.of(this);
  }

  @JsonCreator
  private static Analysis fromJson(JsonInput json) {
    return SearchJson.analysis(json);
  }

  @Override
  public String toString() {
    return lines.get(0) + " (depth " + depth + ", " + nodes + " nodes)";
  }
}
