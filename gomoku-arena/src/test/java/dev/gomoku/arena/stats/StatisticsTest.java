package dev.gomoku.arena.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  @Test
  void aLargeSampleAgreesWithTheNormalApproximation() {
    PairCounts pairs = PairCounts.of(1_000, 2_000, 4_000, 2_000, 1_100);
    double error = Math.sqrt(pairs.squaredError(pairs.score())) / pairs.total();

    assertThat(pairs.elo().lower().orElseThrow())
        .isCloseTo(Elo.ofScore(pairs.score() - 1.96 * error), within(0.02));
    assertThat(pairs.elo().upper().orElseThrow())
        .isCloseTo(Elo.ofScore(pairs.score() + 1.96 * error), within(0.02));
    assertThat(pairs.likelihoodOfSuperiority()).isCloseTo(0.9640, within(0.001));
    assertThat(pairs.reversed().likelihoodOfSuperiority()).isCloseTo(0.0360, within(0.001));
  }

  @Test
  void threeQuartersOfThePointsAre191Elo() {
    assertThat(PairCounts.of(0, 0, 5, 0, 5).elo().value()).isCloseTo(190.85, within(0.01));
  }

  @Test
  void aCleanSweepGivesABound() {
    PairCounts sweep = PairCounts.of(0, 0, 0, 0, 50);

    assertThat(sweep.elo()).hasToString("at least +563");
    assertThat(sweep.elo().upper()).isEmpty();
    assertThat(sweep.reversed().elo()).hasToString("at most -563");
    assertThat(PairCounts.of(0, 0, 0, 1, 49).elo().lower().orElseThrow()).isLessThan(563);
  }

  @Test
  void pairsThatAllEndEvenStillLeaveAnInterval() {
    assertThat(PairCounts.of(0, 0, 50, 0, 0).elo()).hasToString("0 (-13 to +13)");
    assertThat(PairCounts.of(0, 0, 50, 0, 0).likelihoodOfSuperiority()).isEqualTo(0.5);
  }

  @Test
  void aLongCourseKeepsFewSamplesAtTheirRightPlaces() {
    Sprt test = Sprt.of(-1, 1.01);
    SprtCourse course = SprtCourse.start(test);
    for (int pair = 0; pair < 3_001; pair++) {
      course = course.plus(pair % 2 * 4);
    }

    assertThat(course.llrByPairs()).hasSizeBetween(256, 513).containsEntry(3_001L, course.llr());
    assertThat(course.llrByPairs().get(2_000L))
        .isEqualTo(test.llr(PairCounts.of(1_000, 0, 0, 0, 1_000)));
  }

  @Test
  void anImpossibleTestIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Sprt.of(10, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Sprt.of(Double.NaN, 5));
    assertThatIllegalArgumentException().isThrownBy(() -> Sprt.of(0, 5).withErrorRates(0, 0.1));
  }

  @Test
  void ratingsChainThroughCommonOpponentsAndSweepsAreBounds() {
    RatingFit fit = new RatingFit(5);
    fit.add(1, 0, PairCounts.of(0, 0, 500, 0, 500));
    fit.add(2, 1, PairCounts.of(0, 0, 500, 0, 500));
    fit.add(0, 3, PairCounts.of(0, 0, 0, 0, 50));
    fit.add(1, 3, PairCounts.of(0, 0, 0, 0, 50));

    List<Optional<Elo>> ratings = fit.ratings();

    assertThat(ratings.get(0).orElseThrow()).hasToString("0");
    assertThat(ratings.get(2).orElseThrow().value()).isCloseTo(382, within(1.0));
    assertThat(ratings.get(3).orElseThrow().lower()).isEmpty();
    assertThat(ratings.get(3).orElseThrow().value()).isBetween(-700.0, -300.0);
    assertThat(ratings.get(4)).isEmpty();
  }
}
