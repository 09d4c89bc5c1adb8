package dev.gomoku.arena.rating;

import static dev.gomoku.arena.Entrants.RANDOM;
import static dev.gomoku.arena.Entrants.THREAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategy;
import dev.gomoku.arena.Entrant;
import dev.gomoku.arena.Match;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Standing;
import dev.gomoku.arena.stats.PairCounts;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RaterTest {
  private static Rater untimed(Entrant entrant) {
    return Rater.of(entrant.withLimits(Limits.nodes(1))).games(4);
  }

  @Test
  void aLevelIsFoundOnTheScaleAndItsOpponentsKeepTheirBudgets() throws InterruptedException {
    Rating rating = untimed(Entrant.level(3)).games(40).run();

    assertThat(rating.levels()).contains(Level.of(3));
    assertThat(420.0).isBetween(rating.lower().orElseThrow(), rating.upper().orElseThrow());
    assertThat(rating.match().standings())
        .map(Standing::limits)
        .containsExactly(Limits.nodes(1), Limits.none(), Limits.none());
    assertThat(rating.toString()).matches("level:3: \\d+ Elo \\(\\d+ to \\d+\\)");
  }

  @Test
  void threeWinsInFourAre191EloAboveALevel() {
    ScaleFit fit = new ScaleFit(Map.of(Level.of(4), PairCounts.of(0, 0, 50_000, 0, 50_000)));

    assertThat(fit.estimate().orElseThrow()).isCloseTo(650 + 190.85, within(0.01));
    assertThat(fit.upper().orElseThrow() - 840.85).isCloseTo(fit.scaleMargin(), within(0.1));
  }

  @Test
  void forfeitsAndTheBottomOfTheScaleAreNamed() throws InterruptedException {
    Rating rating = untimed(Entrant.of("mine", () -> null)).run();

    assertThat(rating.isBelowScale()).isTrue();
    assertThat(rating.elo()).isEmpty();
    assertThat(rating.lower()).isEmpty();
    assertThat(rating.toString())
        .startsWith("mine: at most")
        .contains("below the bottom level (level:1, rated 30)")
        .containsOnlyOnce("forfeited");
  }

  @Test
  void soAreTheTopAndOtherRules() {
    MatchResult sweep = Match.of(THREAT, RANDOM).limits(Limits.nodes(1)).games(2).run();
    List<Level> top = List.of(Level.of(10));

    Rating renju = new Rating(top, sweep, List.of(), Rules.renju(), BoardSize.DEFAULT);
    Rating large = new Rating(top, sweep, List.of(), Rules.freestyle(), BoardSize.square(20));

    assertThat(renju.isAboveScale()).isTrue();
    assertThat(renju.upper()).isEmpty();
    assertThat(renju.toString()).contains("at least", "above the top", "not in renju on 15x15");
    assertThat(large.toString()).contains("not in freestyle on 20x20");
  }

  @Test
  void anInterruptedRunResumesAndStillNamesAForfeitOfTheSearch(@TempDir Path folder)
      throws InterruptedException {
    AtomicInteger made = new AtomicInteger();
    Supplier<Strategy> failsOnce =
        () -> made.incrementAndGet() == 1 ? null : Level.of(1).newStrategy();
    Rater rater = untimed(Entrant.of("mine", failsOnce)).folder(folder);
    Rater interrupted =
        rater.onProgress(
            soFar -> {
              if (!soFar.pairings().get(0).second().equals("level:5")) {
                Thread.currentThread().interrupt();
              }
            });
    assertThatThrownBy(interrupted::run).isInstanceOf(InterruptedException.class);

    Rating rating = rater.run();
    int played = made.get();

    assertThat(rating.toString()).contains("While the levels were being found, mine forfeited 1");
    Rating again = rater.run();
    assertThat(again.figures()).isEqualTo(rating.figures());
    assertThat(again.toString()).contains("4 of the games came from the folder unchecked");
    assertThat(made).hasValue(played);
  }
}
