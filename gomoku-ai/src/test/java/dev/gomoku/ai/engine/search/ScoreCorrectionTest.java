package dev.gomoku.ai.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.threat.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreCorrectionTest {
  private static final int SITUATION = ScoreCorrection.situationOf(Grid.NO_CELL, 1, true);

  private final ScoreCorrection correction = new ScoreCorrection(0.5f);

  @ParameterizedTest
  @CsvSource({"80, 40", "-80, -40", "50000, 100", "-50000, -100"})
  void settlesOnItsShareOfABoundedError(int error, int expected) {
    for (int i = 0; i < 200; i++) {
      correction.learn(SITUATION, error, 100);
    }

    assertThat(correction.in(SITUATION)).isBetween(expected - 1, expected + 1);
  }

  @Test
  void aDeepSearchTeachesMoreAndOnlyAboutItsOwnSituation() {
    int other = ScoreCorrection.situationOf(7, 1, true);
    correction.learn(SITUATION, 200, 15);
    correction.learn(other, 200, 3);

    assertThat(correction.in(SITUATION)).isEqualTo(12);
    assertThat(correction.in(other)).isEqualTo(3);
    assertThat(correction.in(ScoreCorrection.situationOf(7, 0, true))).isZero();
    assertThat(correction.in(ScoreCorrection.situationOf(7, 1, false))).isZero();

    correction.forget();
    assertThat(correction.in(SITUATION)).isZero();
  }
}
