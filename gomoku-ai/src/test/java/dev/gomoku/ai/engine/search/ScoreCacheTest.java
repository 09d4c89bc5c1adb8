package dev.gomoku.ai.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.evaluation.Evaluation;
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
      cache.store(hash, judgementOf(hash));
      assertThat(cache.probe(hash)).isEqualTo(judgementOf(hash));
    }

    long[] kept =
        Arrays.stream(hashes).filter(hash -> cache.probe(hash) != ScoreCache.MISS).toArray();
    assertThat(kept).hasSizeGreaterThan(10_000);
    assertThat(Arrays.stream(kept)).allMatch(hash -> cache.probe(hash) == judgementOf(hash));
  }

  @Test
  void aJudgementKeepsTheSignsOfItsScoreAndItsDoubt() {
    for (int score : new int[] {-ScoreScale.MAX_ESTIMATE, -1, 0, ScoreScale.MAX_ESTIMATE}) {
      for (int doubt = -Evaluation.MOST_DOUBT; doubt <= Evaluation.MOST_DOUBT; doubt++) {
        int judgement = ScoreCache.judgementOf(score, doubt);

        assertThat(judgement).isNotEqualTo(ScoreCache.MISS);
        assertThat(ScoreCache.score(judgement)).isEqualTo(score);
        assertThat(ScoreCache.doubt(judgement)).isEqualTo(doubt);
      }
    }
  }

  private static int judgementOf(long hash) {
    return ScoreCache.judgementOf(
        (int) (hash % ScoreScale.MAX_ESTIMATE), (int) (hash % Evaluation.MOST_DOUBT));
  }
}
