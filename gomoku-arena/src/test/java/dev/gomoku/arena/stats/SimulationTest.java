package dev.gomoku.arena.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the statistics to players of known strength. -Dsimulation.scale=N makes it longer. */
class SimulationTest {
  private static final int SCALE = Integer.getInteger("simulation.scale", 1);

  // Without a scale, the checks of coverage have half their runs and a wider margin.
  private static final int INTERVALS = SCALE == 1 ? 1_000 : 2_000;
  private static final int RATING_LISTS = SCALE == 1 ? 750 : 1_500;
  private static final double COVERAGE_MARGIN = SCALE == 1 ? 0.025 : 0.02;

  @ParameterizedTest
  @CsvSource({
    "0, 0, 0.05, 50",
    "0, 0.9, 0.1, 100",
    "30, 0.5, 0.6, 100",
    "100, 0.8, 0, 75",
    "230, 0.5, 0.05, 75",
    "-400, 0.5, 0.1, 100",
    "50, 0.3, 0.1, 20"
  })
  void theIntervalCoversTheTruth95TimesIn100(double elo, double bias, double draws, int pairs) {
    SimulatedPlayers players = new SimulatedPlayers(elo, bias, draws);

    double covered =
        rate(
            "coverage " + players,
            INTERVALS,
            random -> players.play(pairs, random).elo().covers(elo));

    assertThat(covered).isCloseTo(0.95, within(COVERAGE_MARGIN));
  }

  @ParameterizedTest
  @CsvSource({"0, 0.05, 0.05, H1", "50, 0.05, 0.05, H0", "0, 0.1, 0.2, H1", "50, 0.1, 0.2, H0"})
  void theSprtErrsAsOftenAsItsAlphaAndBetaSay(
      double elo, double alpha, double beta, Sprt.Verdict wrong) {
    Sprt test = Sprt.of(0, 50).withErrorRates(alpha, beta);
    SimulatedPlayers players = new SimulatedPlayers(elo, 0.7, 0.1);
    double allowed = wrong == Sprt.Verdict.H1 ? alpha : beta;

    double errors = rate(test + " at " + elo, 1_500, r -> verdict(test, players, r) == wrong);

    // The last step passes the bound, which makes every SPRT err a little less than it may.
    assertThat(errors).isBetween(0.65 * allowed, 1.15 * allowed);
  }

  private static Sprt.Verdict verdict(
      Sprt test, SimulatedPlayers players, SplittableRandom random) {
    SprtCourse course = SprtCourse.start(test);
    while (!course.isDecided()) {
      course = course.plus(players.playPair(random));
    }
    return course.verdict();
  }

  @Test
  void theRatingListCoversTheTruth95TimesIn100() {
    double[] truth = {0, -250, 60, 200, 500};
    SplittableRandom games = new SplittableRandom(1);
    List<List<Optional<Elo>>> lists =
        Stream.generate(() -> roundRobin(truth, games)).limit((long) RATING_LISTS * SCALE).toList();

    for (int player : new int[] {1, 3, 4}) {
      Iterator<List<Optional<Elo>>> next = lists.iterator();
      double covered =
          rate(
              "rating coverage " + truth[player],
              RATING_LISTS,
              unused -> next.next().get(player).orElseThrow().covers(truth[player]));
      assertThat(covered).isCloseTo(0.95, within(COVERAGE_MARGIN));
    }
  }

  private static List<Optional<Elo>> roundRobin(double[] truth, SplittableRandom random) {
    RatingFit fit = new RatingFit(truth.length);
    for (int first = 0; first < truth.length; first++) {
      for (int second = first + 1; second < truth.length; second++) {
        SimulatedPlayers players = new SimulatedPlayers(truth[first] - truth[second], 0.7, 0.1);
        fit.add(first, second, players.play(40, random));
      }
    }
    return fit.ratings();
  }

  private static double rate(String what, int runs, Predicate<SplittableRandom> happens) {
    SplittableRandom random = new SplittableRandom(1);
    double rate =
        IntStream.range(0, runs * SCALE).filter(run -> happens.test(random)).count()
            / (double) (runs * SCALE);
    if (SCALE > 1) {
      System.out.printf("%s: %.4f in %d runs%n", what, rate, runs * SCALE);
    }
    return rate;
  }
}
