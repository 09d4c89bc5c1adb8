package dev.gomoku.arena;

import static dev.gomoku.arena.Entrants.FIRST_CELL;
import static dev.gomoku.arena.Entrants.THREAT;
import static dev.gomoku.arena.Entrants.entrant;
import static dev.gomoku.arena.Entrants.gamesOf;
import static dev.gomoku.arena.Entrants.sleep;
import static dev.gomoku.arena.Entrants.untimed;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategy;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** Strategies inside the process that misbehave. */
class FaultsTest {
  private static final Entrant PASSER = entrant("passer", (position, context) -> Pass.PASS);

  private static void assertLosesAll(Entrant faulty, Ending ending, String detail) {
    assertThat(gamesOf(untimed(faulty, THREAT).margin(ofMillis(10)).games(4).concurrency(4)))
        .hasSize(4)
        .allSatisfy(
            game -> {
              assertThat(Entrants.loser(game)).isEqualTo(faulty.name());
              assertThat(game.ending()).isEqualTo(ending);
              assertThat(game.detail().orElseThrow()).contains(detail);
            });
  }

  @Test
  void anExceptionLosesAndSaysWhere() {
    Strategy faulty = (position, context) -> position.legalMoves().get(Integer.parseInt("x\n"));

    assertLosesAll(entrant("a", faulty), Ending.EXCEPTION, "\"x \" at FaultsTest.java:");
  }

  @Test
  void anErrorLosesToo() {
    Strategy faulty =
        (position, context) -> {
          throw new StackOverflowError();
        };

    assertLosesAll(entrant("a", faulty), Ending.EXCEPTION, "StackOverflowError");
  }

  @Test
  void aFactoryThatFailsLoses() {
    assertLosesAll(Entrant.of("a", () -> null), Ending.EXCEPTION, "factory returned null");
  }

  @Test
  void anIllegalMoveLoses() {
    assertLosesAll(entrant("a", (p, c) -> null), Ending.ILLEGAL_MOVE, "null");
    assertLosesAll(entrant("a", (p, c) -> Cell.parse("z9")), Ending.ILLEGAL_MOVE, "off the board");
    assertLosesAll(
        entrant("a", (p, c) -> Cell.parse("a1")), Ending.ILLEGAL_MOVE, "a1: the point is");
  }

  @Test
  void aForbiddenPointLoses() {
    Game opening = Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1");
    Match match = untimed(entrant("a", (p, c) -> Cell.parse("h8")), THREAT).rules(Rules.renju());

    assertThat(gamesOf(match.openings(OpeningBook.of(List.of(opening))).games(2)).get(0))
        .hasToString("game 0: threat (White) beat a (foul: h8: a double-three is forbidden)");
  }

  @Test
  void aSleeperIsWokenAndLosesOnTime() {
    Strategy sleeper =
        (position, context) -> {
          sleep(Duration.ofDays(1));
          return Pass.PASS;
        };

    assertLosesAll(
        entrant("a", sleeper).withLimits(Limits.time(ofMillis(20))),
        Ending.TIMEOUT,
        "20 ms allowed");
  }

  @Test
  void aLateAnswerLosesThoughItIsLegal() {
    Strategy late =
        (position, context) -> {
          while (!Thread.currentThread().isInterrupted()) {
            Thread.onSpinWait();
          }
          return position.legalMoves().get(0);
        };

    assertLosesAll(
        entrant("a", late).withLimits(Limits.time(ofMillis(20))), Ending.TIMEOUT, "answered after");
  }

  @Test
  void theClockRunsDownAndGainsItsIncrement() {
    List<Duration> seen = new ArrayList<>();
    Strategy slow =
        (position, context) -> {
          seen.add(context.limits().clockRemaining().orElseThrow());
          sleep(ofMillis(5));
          return position.legalMoves().get(0);
        };
    Duration hour = Duration.ofHours(1);

    Match.of(entrant("a", slow), PASSER)
        .limits(Limits.clock(hour, hour))
        .games(2)
        .concurrency(1)
        .run();

    assertThat(seen.get(0)).isEqualTo(hour);
    assertThat(seen.get(1)).isBetween(hour, hour.multipliedBy(2).minusMillis(4));
  }

  @Test
  void aStrategyThatWaitsForTheStopIsInTime() {
    Strategy patient =
        (position, context) -> {
          while (!context.stop().isRequested()) {
            sleep(ofMillis(1));
          }
          return Pass.PASS;
        };
    Match match = Match.of(entrant("a", patient), PASSER).margin(Duration.ofMinutes(1));

    assertThat(match.limits(Limits.time(ofMillis(20))).games(2).run().points().draws())
        .isEqualTo(2);
  }

  @Test
  void halfTheLimitInFourGamesAtOnceIsNoForfeit() {
    Strategy half =
        (position, context) -> {
          long end = System.nanoTime() + context.limits().budget().orElseThrow().toNanos() / 2;
          while (System.nanoTime() < end) {
            Thread.onSpinWait();
          }
          return Pass.PASS;
        };
    Match match = Match.of(entrant("a", half), entrant("b", half)).games(4).concurrency(4);

    assertThat(match.limits(Limits.time(Duration.ofSeconds(1))).run().points().draws())
        .isEqualTo(4);
  }

  @Test
  void aStrategyThatIgnoresTheStopForfeitsItsRemainingGames() {
    CountDownLatch release = new CountDownLatch(1);
    Strategy deaf =
        (position, context) -> {
          Uninterruptibles.awaitUninterruptibly(release);
          return Pass.PASS;
        };
    Entrant hangs = entrant("deaf", deaf).withLimits(Limits.time(ofMillis(10)));
    List<PlayedGame> games = new ArrayList<>();

    MatchResult result =
        untimed(hangs, THREAT, entrant("other", FIRST_CELL))
            .games(2)
            .concurrency(1)
            .onGame(games::add)
            .run();
    release.countDown();

    assertThat(games)
        .map(game -> game.ending().id())
        .containsExactly("hang", "disqualified", "disqualified", "disqualified", "run", "run");
    assertThat(result.points().losses()).isEqualTo(4);
    assertThat(result.timingsAreReliable()).isFalse();
    assertThat(result.warnings()).singleElement().asString().contains("deaf", "unreliable");
  }
}
