package dev.gomoku.arena.tune;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.arena.Shard;
import java.util.Map;

/**
 * Where one shard of a tuning stood after some games.
 *
 * @param shard 1 of 1 in a tuning without shards
 * @param games those of this shard so far
 * @param centre the values that the next games were played around, by name
 * @param estimate the values that the shard would have given as its result, by name
 */
public record TuningStep(
    Shard shard, long games, Map<String, Double> centre, Map<String, Double> estimate) {
  /** Copies the values. */
  public TuningStep {
    centre = ImmutableMap.copyOf(centre);
    estimate = ImmutableMap.copyOf(estimate);
  }
}
