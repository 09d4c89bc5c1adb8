package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Move;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** What a search found, and what it cost. Immutable. */
public final class Analysis {
  private final List<Line> lines;
  private final int depth;
  private final long nodes;
  private final Duration elapsed;

  private Analysis(List<Line> lines, int depth, long nodes, Duration elapsed) {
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
    return new Analysis(lines, depth, nodes, elapsed);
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

  @Override
  public String toString() {
    return lines.get(0) + " (depth " + depth + ", " + nodes + " nodes)";
  }
}
