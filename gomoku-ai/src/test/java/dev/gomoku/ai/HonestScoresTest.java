package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A score that leaves the library is a judgement, on the one scale, of the position alone. */
class HonestScoresTest {
  /** Black has to block a four, and loses all the same. */
  private static final Game FORCED_AND_LOST =
      Game.start(Rules.renju())
          .play("h8 h9 g9 i7 g8 i8 g10 g7 h7 i6 i5 i10 i9 j7 h5 k6 l5 h6 j6 k7 k9 g5 f4 k5 k4 l7");

  private static final Game FORCED_AND_OPEN =
      Game.start(Rules.freestyle()).play("h8 g8 i8 h9 j8 h7 k8");

  private static List<Analysis> reports(String name, Game game, Limits limits) {
    List<Analysis> reports = new ArrayList<>();
    try (Strategy strategy = Strategies.named(name).get()) {
      strategy.chooseMove(
          game.position(), SearchContext.of(game, limits).withListener(reports::add));
    }
    return reports;
  }

  @ParameterizedTest
  @ValueSource(strings = {"engine", "mcts", "level:8"})
  void aForcedMoveThatIsPlayedAtOnceHasNoScore(String name) {
    assertThat(reports(name, FORCED_AND_OPEN, Limits.time(Duration.ofDays(1)))).isEmpty();
    assertThat(reports(name, FORCED_AND_LOST, Limits.time(Duration.ofDays(1))))
        .allMatch(report -> report.score().winChance() < 1e-9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"engine", "mcts"})
  void withNoTimeToSaveAForcedMoveIsSearchedLikeAnyOther(String name) {
    Limits limits = Limits.nodes(5000);

    assertThat(Iterables.getLast(reports(name, FORCED_AND_OPEN, limits)).nodes())
        .isGreaterThan(4000);
    assertThat(Iterables.getLast(reports(name, FORCED_AND_LOST, limits)).judgement())
        .hasValueSatisfying(score -> assertThat(score.winChance()).isLessThan(1e-9));
  }

  @Test
  void aSearchThatFindsItsMoveForcedTakesBackItsEarlierScores() {
    Game game = Game.start(Rules.freestyle()).play("h8 i7 h6 h5 i8 g8 g7 f6 h9 i5 h7 h10 j9");
    List<Analysis> reports = reports("level:7", game, Limits.none());

    assertThat(reports.get(0).judgement()).isPresent();
    assertThat(Iterables.getLast(reports).nodes()).isLessThan(Level.of(7).nodes());
    assertThat(Iterables.getLast(reports).judgement()).isEmpty();
  }

  @Test
  void aSearchBoardHasTheWinChanceOfItsScore() {
    SearchBoard board =
        SearchBoard.of(Game.start(Rules.freestyle()).play("h8 a1 i9 a5").position());

    assertThat(board.winChance())
        .isBetween(0.6, 0.9999)
        .isEqualTo(Score.estimate(Side.BLACK, board.score()).winChance());
  }

  @ParameterizedTest
  @ValueSource(strings = {"run=4", "run=6", "freestyle"})
  void aSearchBoardScoresAPositionAlikeByAnyPath(String rule) {
    Game start = Game.start(Rules.parse(rule));
    int fresh = SearchBoard.of(start.play("h8 a1 c12 b4 m3 e1").position()).score();

    for (String moves : List.of("h8 a1 c12 b4 m3 e1", "m3 e1 c12 a1 h8 b4", "c12 b4 h8 e1 m3 a1")) {
      SearchBoard board = SearchBoard.of(start.position());
      start.play(moves).moves().forEach(move -> board.make(board.numberOf((Cell) move)));
      assertThat(board.score()).isEqualTo(fresh);
    }
  }

  @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
  void withNoTimeTheEngineStillAnswersAThreat(@ForAll long seed) {
    Random random = new Random(seed);
    Rules rules = Rules.presets().get(random.nextInt(Rules.presets().size()));
    assertAnswers(
        RandomPositions.position(rules, BoardSize.DEFAULT, random), 1 + random.nextInt(3));
  }

  @Test
  void withOneNodeTheEngineAnswersAnOpenThreeInCaro() {
    assertAnswers(Game.start(Rules.caro()).play("h8 f8 g8 f9 i8 f7 j8 l8").position(), 1);
  }

  private static void assertAnswers(Position position, int nodes) {
    SearchBoard board = SearchBoard.of(position);
    int[] cells = new int[position.size().area()];
    int count = board.candidates(cells);
    int[] answers = Arrays.copyOf(cells, count);
    try (Engine engine = Engine.create()) {
      if (position.board().stoneCount() > 4
          && count > 0
          && !engine.analyze(position, Limits.nodes(500)).score().isLoss()) {
        Cell move = (Cell) engine.analyze(position, Limits.nodes(nodes)).move();
        assertThat(answers).as("%s in%n%s", move, position).contains(board.numberOf(move));
      }
    }
  }
}
