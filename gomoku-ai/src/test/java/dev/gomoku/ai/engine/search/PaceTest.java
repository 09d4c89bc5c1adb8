package dev.gomoku.ai.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.evaluation.ScoreScale;
import org.junit.jupiter.api.Test;

class PaceTest {
  private static final long SHARE = 1000;
  private static final RootMove FAVOURITE = new RootMove(100, 50);

  private final Pace pace = new Pace(SHARE);

  @Test
  void aSettledMoveLeavesPartOfItsShare() {
    assertThat(pace.allowsAnotherIteration(FAVOURITE, SHARE / 2)).isTrue();
    assertThat(pace.allowsAnotherIteration(new RootMove(100, 300), SHARE * 3 / 4)).isFalse();
  }

  @Test
  void aNewBestMoveBuysTimeUntilItHasSettled() {
    RootMove rival = new RootMove(101, 50);
    pace.allowsAnotherIteration(FAVOURITE, 0);
    assertThat(pace.allowsAnotherIteration(rival, SHARE)).isTrue();
    pace.allowsAnotherIteration(rival, SHARE);
    assertThat(pace.allowsAnotherIteration(rival, SHARE)).isFalse();
  }

  @Test
  void aFallingScoreBuysTimeButOnlySoMuch() {
    pace.allowsAnotherIteration(FAVOURITE, 0);
    assertThat(pace.allowsAnotherIteration(new RootMove(100, -100), SHARE)).isTrue();
    assertThat(pace.allowsAnotherIteration(new RootMove(100, ScoreScale.lossAt(20)), 2 * SHARE))
        .isFalse();
  }

  @Test
  void endsAtThreeSharesOrHalfTheClock() {
    assertThat(pace.longestNanos(16 * SHARE)).isEqualTo(3 * SHARE);
    assertThat(pace.longestNanos(3 * SHARE)).isEqualTo(3 * SHARE / 2);
  }
}
