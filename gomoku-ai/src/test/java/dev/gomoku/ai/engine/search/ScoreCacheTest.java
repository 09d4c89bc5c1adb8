package dev.gomoku.ai.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.evaluation.ScoreScale;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ScoreCacheTest {
  @Test
  void givesAPositionsOwnScoreOrNone() {
    ScoreCache cache = new ScoreCache();
    long[] hashes = new Random(1).longs(20_000).toArray();
    assertThat(cache.probe(0)).as("the empty board").isEqualTo(ScoreCache.MISS);

    for (long hash : hashes) {
      assertThat(cache.probe(hash)).isEqualTo(ScoreCache.MISS);
      cache.store(hash, scoreOf(hash));
      assertThat(cache.probe(hash)).isEqualTo(scoreOf(hash));
    }

    long[] kept =
        Arrays.stream(hashes).filter(hash -> cache.probe(hash) != ScoreCache.MISS).toArray();
    assertThat(kept).hasSizeGreaterThan(10_000);
    assertThat(Arrays.stream(kept)).allMatch(hash -> cache.probe(hash) == scoreOf(hash));
  }

  private static int scoreOf(long hash) {
    return (int) (hash % ScoreScale.MAX_ESTIMATE);
  }
}
