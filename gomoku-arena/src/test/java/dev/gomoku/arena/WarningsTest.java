package dev.gomoku.arena;

import static dev.gomoku.arena.Entrants.RANDOM;
import static dev.gomoku.arena.Entrants.THREAT;
import static dev.gomoku.arena.Entrants.untimed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.arena.report.Reports;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A result that does not show an entrant's strength says so, however it is shown. */
class WarningsTest {
  private static final Match HARD_AGAINST_SIX =
      Match.of(Entrant.level(6), Entrant.named("Hard").withName("top"))
          .games(2)
          .margin(Duration.ofMinutes(1));

  private static void assertShownInEveryForm(MatchResult result, int entrant, String... words) {
    assertThat(
            List.of(
                String.join("\n", result.warnings()),
                result.toString(),
                result.standings().get(entrant).toString(),
                Reports.text(result),
                Reports.json(result),
                Reports.csv(result),
                Reports.html(result)))
        .allSatisfy(form -> assertThat(form).contains(words));
  }

  @Test
  void forfeitsComeWithTheirFirstCause() {
    Engine shared = Engine.create();

    MatchResult result =
        untimed(Entrant.of("mine", () -> shared), RANDOM).games(20).concurrency(1).run();

    assertShownInEveryForm(
        result, 0, "mine forfeited 19 of its 20 games", "first in game 1", "the engine is closed");
    assertThat(result.standings().get(1).warnings()).isEmpty();
  }

  private static Entrant reporting(int depth, long nodes) {
    return Entrants.entrant(
        "greedy",
        (position, context) -> {
          Move move = position.legalMoves().get(0);
          Line line = Line.of(List.of(move), Score.estimate(position.toMove(), 0));
          context.report(Analysis.of(List.of(line), depth, nodes, Duration.ZERO));
          return move;
        });
  }

  @Test
  void aLimitThatIsBrokenInTheOpenIsNamed() {
    Match match = Match.of(reporting(5, 3_000), THREAT).games(2);

    assertShownInEveryForm(
        match.limits(Limits.nodes(100)).run(),
        0,
        "greedy broke its limit (100 nodes)",
        "up to 3,000");
    assertThat(match.limits(Limits.depth(4)).run().warnings())
        .singleElement()
        .asString()
        .contains("a greater depth", "up to 5");
    assertThat(match.limits(Limits.nodes(3_000).withDepth(5)).run().warnings()).isEmpty();
  }

  @Test
  void soIsAStrategyThatLivesOnTheMargin() {
    Entrant slow =
        Entrants.entrant(
            "slow",
            (position, context) -> {
              Entrants.sleep(Duration.ofMillis(30));
              return Pass.PASS;
            });
    Match match =
        Match.of(slow, Entrants.entrant("passer", (position, context) -> Pass.PASS)).games(2);

    assertThat(
            match
                .limits(Limits.time(Duration.ofMillis(5)))
                .margin(Duration.ofMinutes(1))
                .run()
                .warnings())
        .anyMatch(text -> text.startsWith("slow broke its limit (5 ms a move): its moves took"));
  }

  static Stream<Limits> tightLimits() {
    return Stream.of(
        Limits.nodes(1), Limits.nodes(100), Limits.depth(1), Limits.depth(2).withNodes(300));
  }

  @ParameterizedTest
  @MethodSource("tightLimits")
  void ourOwnSearchesKeepToTheirLimits(Limits limits) {
    MatchResult result =
        Match.of(
                Entrant.named("engine"),
                Entrant.named("mcts").withLimits(Limits.nodes(limits.maxNodes().orElse(20))))
            .size(BoardSize.square(8))
            .limits(limits)
            .games(2)
            .run();

    assertThat(result.warnings()).isEmpty();
  }

  @Test
  void soTheyDoAmongSeveralEntrants() {
    MatchResult result = untimed(THREAT, RANDOM, Entrant.of("mine", () -> null)).games(2).run();

    assertThat(result.toString()).hasLineCount(4).contains("Warning: mine forfeited 4 of its 4");
  }

  @Test
  void aLevelBelowItsNodesIsNamedWithTheRemedy(@TempDir Path folder) throws IOException {
    HARD_AGAINST_SIX.limits(Limits.nodes(450)).folder(folder).run();

    MatchResult result = StoredMatch.open(folder).result();

    assertThat(result.warnings()).hasSize(1);
    assertShownInEveryForm(
        result, 1, "top played below the strength of level 8", "--entrant 2:nodes=5500");
  }

  static Stream<Match> otherWaysToHoldALevelBack() {
    return Stream.of(
        HARD_AGAINST_SIX.limits(Limits.depth(1)),
        HARD_AGAINST_SIX.limits(Limits.time(Duration.ZERO)),
        HARD_AGAINST_SIX.limits(Limits.clock(Duration.ofMillis(1), Duration.ZERO)),
        HARD_AGAINST_SIX.limits(Limits.none()).tableBytes(8 << 10));
  }

  @ParameterizedTest
  @MethodSource("otherWaysToHoldALevelBack")
  void soIsALevelThatAnyOtherLimitHoldsBack(Match match) {
    assertThat(match.run().warnings()).anyMatch(text -> text.startsWith("top played below"));
  }

  @Test
  void limitsThatALevelDoesNotReachNeedNoWarning() {
    Limits ample = Limits.nodes(5_500).withDepth(1_000).withTime(Duration.ofHours(1));

    assertThat(HARD_AGAINST_SIX.limits(ample).run().warnings()).isEmpty();
    assertThat(untimed(Entrant.level(4), THREAT).limits(Limits.nodes(1)).games(2).run().warnings())
        .isEmpty();
  }
}
