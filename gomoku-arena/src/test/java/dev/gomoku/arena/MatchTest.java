package dev.gomoku.arena;

import static dev.gomoku.arena.Entrants.FIRST_CELL;
import static dev.gomoku.arena.Entrants.RANDOM;
import static dev.gomoku.arena.Entrants.THREAT;
import static dev.gomoku.arena.Entrants.entrant;
import static dev.gomoku.arena.Entrants.gamesOf;
import static dev.gomoku.arena.Entrants.untimed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.Strategy;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.arena.planning.MatchSettings;
import dev.gomoku.arena.stats.Sprt;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.OpeningTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MatchTest {
  private static final Entrant TABLE = Entrant.named("score-table");

  private static Game openingOf(PlayedGame game) {
    return game.game().atPly(game.openingPlies());
  }

  @Test
  void eachOpeningIsPlayedFromBothSides() {
    List<PlayedGame> games = gamesOf(untimed(THREAT, RANDOM).games(19));

    assertThat(games).hasSize(20);
    for (int i = 0; i < 20; i += 2) {
      assertThat(games.get(i).player(Side.BLACK)).isEqualTo("threat");
      assertThat(games.get(i + 1).player(Side.BLACK)).isEqualTo("random");
      assertThat(openingOf(games.get(i))).isEqualTo(openingOf(games.get(i + 1)));
    }
    assertThat(games.stream().map(MatchTest::openingOf).distinct()).hasSize(10);
  }

  @Test
  void aShortBookGoesOnInItsSymmetriesWithAWarning() {
    OpeningBook book = OpeningBook.of(List.of(Game.start(Rules.freestyle()).play("c5")));
    Match match = untimed(THREAT, RANDOM).openings(book).games(32);

    assertThat(gamesOf(match).stream().map(MatchTest::openingOf).distinct()).hasSize(8);
    assertThat(match.run().warnings()).singleElement().asString().contains("share 1 opening.");
  }

  @Test
  void theDescriptionCountsTheOpeningsThatWerePlayed() {
    Match match = untimed(RANDOM, RANDOM, RANDOM).games(10);

    assertThat(match.run().description()).contains(" 5 openings");
    assertThat(match.shard(new Shard(5, 5)).run().description()).contains(" 1 opening,");
  }

  @Test
  void withoutLimitsALevelHasItsOwnBudget(@TempDir Path folder) throws IOException {
    Match match = Match.of(Entrant.named("medium"), RANDOM).games(2).margin(Duration.ofMinutes(1));
    Limits time = Limits.time(Duration.ofMillis(100));
    assertThat(match.run().standings()).map(Standing::limits).containsExactly(Limits.none(), time);

    // A match that release 0.2.0 began keeps its default.
    match.limits(time).folder(folder).run();
    Path file = folder.resolve("games.jsonl");
    Files.writeString(file, Files.readString(file).replace(",\"fingerprints\":[]", ""));
    assertThat(match.folder(folder).run().standings())
        .map(Standing::limits)
        .containsExactly(time, time);
  }

  @Test
  void byDefaultEachThreadOfAnEngineHasAProcessor() {
    int processors = Runtime.getRuntime().availableProcessors();
    Entrant threaded = Entrant.named("engine:weights=none,threads=2");

    assertThat(new MatchSettings(List.of(RANDOM.spec(), threaded.spec())).concurrency)
        .isEqualTo(Math.max(1, processors / 2));
    assertThat(new MatchSettings(List.of(RANDOM.spec(), THREAT.spec())).concurrency)
        .isEqualTo(processors);
  }

  @Test
  void theGamesDependOnTheSeedAndNotOnTheConcurrency() {
    Match match =
        untimed(Entrant.named("engine"), THREAT, RANDOM).limits(Limits.nodes(50)).games(4).seed(7);

    List<String> alone = gamesOf(match.concurrency(1)).stream().map(Entrants::describe).toList();

    assertThat(gamesOf(match.concurrency(5))).map(Entrants::describe).isEqualTo(alone);
    assertThat(gamesOf(match.seed(8))).map(Entrants::describe).doesNotContainAnyElementsOf(alone);
  }

  @Test
  void aGauntletIsTheFirstAgainstEachAndARoundRobinIsAll() {
    Match match = untimed(THREAT, RANDOM, RANDOM).games(2);

    assertThat(match.schedule(Schedule.GAUNTLET).run().pairings())
        .map(pairing -> pairing.first() + "/" + pairing.second())
        .containsExactly("threat/random", "threat/random #2");
    assertThat(match.run().pairings()).hasSize(3);
    assertThat(match.run().standings()).map(s -> s.points().games()).containsExactly(4L, 4L, 4L);
  }

  @Test
  void twoWinsAndEightDrawsAreSixtyPercent() {
    AtomicInteger games = new AtomicInteger();
    Strategy passer = (position, context) -> Pass.PASS;
    Entrant winsTwice = Entrant.of("a", () -> games.getAndIncrement() < 2 ? FIRST_CELL : passer);

    MatchResult result = untimed(winsTwice, entrant("b", passer)).games(10).concurrency(1).run();

    assertThat(result.points()).hasToString("+2 =8 -0 (60.0%)");
    assertThat(result.points().pairs().counts()).containsExactly(0L, 0L, 4L, 0L, 1L);
    assertThat(result.standings().get(1).points()).isEqualTo(result.points().reversed());
  }

  @Test
  void anSprtStopsAtTheSameGameAtAnyConcurrency() {
    Match match = untimed(THREAT, TABLE).sprt(Sprt.of(0, 50));

    MatchResult result = match.concurrency(1).run();

    assertThat(result.sprt().orElseThrow().verdict()).isEqualTo(Sprt.Verdict.H1);
    assertThat(result.isComplete()).isTrue();
    assertThat(result.games()).isLessThan(500);
    assertThat(match.concurrency(6).run().points()).isEqualTo(result.points());
  }

  @Test
  void aStrategyIsMadePreparedAndClosedForEachGameAndGetsItsOwnLimits() {
    List<String> calls = new ArrayList<>();
    class Spy implements Strategy {
      @Override
      public void prepare(GameConditions conditions, StopSignal hurry) {
        calls.add(conditions.size() + " " + conditions.tableBytes().orElseThrow());
      }

      @Override
      public Move chooseMove(Position position, SearchContext context) {
        calls.add(context.limits().toString());
        return Pass.PASS;
      }

      @Override
      public void close() {
        calls.add("close");
        throw new IllegalStateException("which costs no game");
      }
    }
    Entrant spy = Entrant.of("spy", Spy::new).withLimits(Limits.depth(3));
    Match match = untimed(spy, entrant("passer", (position, context) -> Pass.PASS));

    MatchResult result =
        match.size(new BoardSize(9, 11)).tableBytes(64).games(2).concurrency(1).run();

    assertThat(calls).containsExactly("9x11 64", "depth 3", "close", "9x11 64", "depth 3", "close");
    assertThat(result.points().draws()).isEqualTo(2);
  }

  @Test
  void depthComesFromTheLastReportOfAMove() {
    Strategy reporter =
        (position, context) -> {
          Move move = position.legalMoves().get(0);
          Line line = Line.of(List.of(move), Score.estimate(position.toMove(), 0));
          context.report(Analysis.of(List.of(line), 1, 10, Duration.ZERO));
          context.report(Analysis.of(List.of(line), 6, 1_000, Duration.ZERO));
          return move;
        };

    List<Standing> standings = untimed(entrant("a", reporter), THREAT).games(2).run().standings();

    assertThat(standings.get(0).moves().meanDepth()).hasValue(6);
    assertThat(standings.get(0).moves().nodesPerSecond()).isPresent();
    assertThat(standings.get(1).moves().meanDepth()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void everyOpeningProtocolIsPlayedOut(OpeningProtocol protocol) {
    Match match = untimed(THREAT, TABLE).rules(Rules.renju()).protocol(protocol).games(2);

    assertThat(gamesOf(match))
        .hasSize(2)
        .allMatch(game -> !game.ending().isForfeit() && game.openingPlies() > 0)
        .allMatch(game -> game.toRecord().openingStones() >= game.openingPlies());
  }

  @Test
  void aSwapMovesThePointsWithThePlayer() {
    class TakesBlack implements Strategy {
      @Override
      public Move chooseMove(Position position, SearchContext context) {
        return position.toMove() == Side.BLACK ? position.legalMoves().get(0) : null;
      }

      @Override
      public OpeningAction chooseOpening(Opening opening, SearchContext context) {
        return opening.task() == OpeningTask.CHOOSE_SIDE
            ? new OpeningAction.ChooseSide(Side.BLACK)
            : opening.choices().get(0);
      }
    }
    Match match = untimed(Entrant.of("a", TakesBlack::new), Entrant.of("b", TakesBlack::new));

    assertThat(gamesOf(match.protocol(OpeningProtocol.SWAP).games(2)))
        .map(game -> game.player(Side.BLACK) + " beat " + Entrants.loser(game))
        .containsExactly("b beat a", "a beat b");
  }

  @Test
  void ticTacToeIsAMatchToo() {
    Match match = untimed(RANDOM, RANDOM).rules(Rules.parse("run=3")).size(BoardSize.square(3));

    assertThat(gamesOf(match)).map(PlayedGame::ending).containsOnly(Ending.RUN, Ending.FULL_BOARD);
  }

  @Test
  void settingsThatDoNotFitAreRefused() {
    Match match = Match.of(THREAT, RANDOM);
    OpeningBook book = OpeningBook.of(List.of(Game.start(Rules.renju())));

    assertThatIllegalArgumentException()
        .isThrownBy(match.openings(book)::run)
        .withMessageContaining("for renju");
    assertThatIllegalArgumentException()
        .isThrownBy(match.rules(Rules.renju()).openings(book).protocol(OpeningProtocol.RIF)::run)
        .withMessageContaining("not both");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Match.of(THREAT, RANDOM, TABLE).sprt(Sprt.of(0, 5)));
    assertThatIllegalArgumentException().isThrownBy(() -> match.games(0));
    assertThatIllegalArgumentException().isThrownBy(() -> Entrant.named("nobody"));
  }

  @Test
  void anInterruptEndsTheRunWithTheResultSoFar() {
    Match match = untimed(RANDOM, RANDOM).games(1_000_000_000);

    MatchResult result = match.onProgress(soFar -> Thread.currentThread().interrupt()).run();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.isComplete()).isFalse();
  }

  @Test
  void whatAListenerThrowsEndsTheRun() {
    Match match =
        untimed(RANDOM, RANDOM)
            .games(1_000_000_000)
            .onGame(
                game -> {
                  throw new IllegalStateException("enough");
                });

    assertThatIllegalStateException().isThrownBy(match::run).withMessage("enough");
  }
}
