package dev.gomoku.arena.tune;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.arena.Provenance;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The values that a tuning has come to. Immutable. */
public final class TuningResult {
  record Counts(long games, long resumed, long forfeits) {}

  record Course(String strategy, List<TuningStep> history, List<Provenance> madeBy) {}

  private final List<StrategyParameter> parameters;
  private final Map<String, Double> values;
  private final Counts counts;
  private final Course course;
  private final Path file;
  private final List<String> warnings;

  TuningResult(
      List<StrategyParameter> parameters,
      Map<String, Double> values,
      Counts counts,
      Path file,
      List<String> warnings,
      Course course) {
    this.course = course;
    this.parameters = List.copyOf(parameters);
    this.values = ImmutableMap.copyOf(values);
    this.counts = counts;
    this.file = file;
    this.warnings = List.copyOf(warnings);
  }

  /** Returns the parameters, as the strategy declares them. */
  public List<StrategyParameter> parameters() {
    return parameters;
  }

  /** Returns each parameter's tuned value by name, in the same order. */
  public Map<String, Double> values() {
    return values;
  }

  /** Returns the games behind the values, those of earlier runs included. */
  public long games() {
    return counts.games();
  }

  /** Returns how many of those games earlier runs had played. After a merge that is all of them. */
  public long resumedGames() {
    return counts.resumed();
  }

  /** Returns how many of those games were lost by a fault, such as an exception or a late move. */
  public long forfeits() {
    return counts.forfeits();
  }

  /** Returns the file with the values, for a strategy's name to end in {@code parameters=FILE}. */
  public Path file() {
    return file;
  }

  /**
   * Returns English sentences about missing shards, and about stored games that could not be
   * checked.
   */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns the name of the strategy that was tuned. */
  public String strategy() {
    return course.strategy();
  }

  /**
   * Returns where each shard stood at the start and after each round, shard by shard. Past 512
   * rounds it has every second one, then every fourth, and so on, and always the last.
   */
  public List<TuningStep> history() {
    return List.copyOf(course.history());
  }

  /** Returns what played the games in the folder. */
  public List<Provenance> madeBy() {
    return List.copyOf(course.madeBy());
  }

  @Override
  public String toString() {
    return values
        + " after "
        + games()
        + " games"
        + warnings.stream().map(text -> "\nWarning: " + text).collect(Collectors.joining());
  }
}
