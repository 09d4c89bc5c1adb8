package dev.gomoku.ai.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.gomoku.ai.Level;
import dev.gomoku.ai.puzzle.PlayerRating.Result;
import dev.gomoku.core.Rules;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerRatingTest {
  /** From "Example of the Glicko-2 system", which rounds as it goes. */
  @Test
  void glickmansWorkedExample() {
    PlayerRating after =
        PlayerRating.of(1500, 200, 0.06)
            .afterPeriod(
                List.of(
                    new Result(PlayerRating.of(1400, 30, 0.06), 1),
                    new Result(PlayerRating.of(1550, 100, 0.06), 0),
                    new Result(PlayerRating.of(1700, 300, 0.06), 0)));

    assertThat(after.rating()).isCloseTo(1464.06, within(0.015));
    assertThat(after.deviation()).isCloseTo(151.52, within(0.005));
    assertThat(after.volatility()).isBetween(0.05999, 0.059999);
  }

  @Test
  void timeAwayOnlyAddsDoubt() {
    PlayerRating after = PlayerRating.of(900, 50, 0.06).afterPeriod(List.of());

    assertThat(after.rating()).isEqualTo(900);
    assertThat(after.deviation()).isCloseTo(Math.hypot(50, 0.06 * 173.7178), within(1e-4));
    assertThat(PlayerRating.newcomer().afterPeriod(List.of())).isEqualTo(PlayerRating.newcomer());
  }

  @ParameterizedTest
  @ValueSource(ints = {-200, 300, 1100, 2000})
  void itsOwnChoiceOfOpponentsFindsAPlayer(int strength) {
    Random random = new Random(strength);
    PlayerRating player = PlayerRating.newcomer();
    for (int game = 0; game < 150; game++) {
      Level opponent = player.nextOpponent();
      double chance = 1 / (1 + Math.pow(10, (opponent.elo() - strength) / 400.0));
      player = player.afterGame(opponent, random.nextDouble() < chance ? 1 : 0);
    }

    assertThat(player.deviation()).isLessThan(80);
    assertThat(player.rating()).isCloseTo(strength, within(2.5 * player.deviation()));
  }

  @Test
  void aRatingOffTheScaleGetsTheNearestOpponentAndSurvivesAnyUpset() {
    PlayerRating best = PlayerRating.of(5000, 350, 1);
    PlayerRating fallen = best.afterGame(Level.WEAKEST, 0);

    assertThat(best.nextOpponent()).isEqualTo(Level.STRONGEST);
    assertThat(fallen.rating()).isLessThan(5000);
    assertThat(PlayerRating.of(fallen.rating(), fallen.deviation(), fallen.volatility()))
        .isEqualTo(fallen);
  }

  @Test
  void aSolvedPuzzleRaisesTheRatingAndAFailedOneLowersIt() {
    PlayerRating player = PlayerRating.of(1200, 100, 0.06);
    Puzzles puzzles = Puzzles.builtIn(Rules.freestyle());
    Puzzle puzzle = player.nextPuzzle(puzzles, 1);

    assertThat(puzzle).isEqualTo(puzzles.near(1200, 1));
    assertThat(player.afterPuzzle(puzzle, true).rating()).isGreaterThan(1200);
    assertThat(player.afterPuzzle(puzzle, false).rating()).isLessThan(1200);
  }

  @ParameterizedTest
  @CsvSource({"NaN, 100, 0.06", "0, 0, 0.06", "0, 351, 0.06", "0, 100, 0", "0, 100, NaN"})
  void numbersThatAreNoRatingAreRefused(double rating, double deviation, double volatility) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerRating.of(rating, deviation, volatility));
  }
}
