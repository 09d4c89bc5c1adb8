package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MonteCarloSearchTest {
  private static final Game QUIET = Game.start(Rules.freestyle()).play("h8 i9 f6 j7 g10");

  private static Analysis analyze(SearchContext context) {
    List<Analysis> reports = new ArrayList<>();
    Strategies.named("mcts")
        .get()
        .chooseMove(context.position(), context.withListener(reports::add));
    return reports.get(reports.size() - 1);
  }

  @Test
  void reportsItsVisitsAsTheMovesWeights() {
    Analysis analysis = analyze(SearchContext.of(QUIET, Limits.nodes(300)).withLines(2));
    List<Double> visits = List.copyOf(analysis.moveWeights().values());

    assertThat(analysis.lines()).hasSize(2);
    assertThat(visits.stream().mapToDouble(Double::doubleValue).sum()).isEqualTo(300);
    assertThat(visits)
        .hasSizeGreaterThan(2)
        .allMatch(count -> count <= analysis.moveWeights().get(analysis.move()));
  }

  @Test
  void aProvenWinGetsAllTheWeightAndEndsTheSearch() {
    Game game = Game.start(Rules.freestyle()).play("h8 a1 i8 a3 j8 a5");
    Analysis analysis = analyze(SearchContext.of(game, Limits.none()));

    assertThat(analysis.move()).isIn(Cell.parse("g8"), Cell.parse("k8"));
    assertThat(analysis.score().winChance()).isOne();
    assertThat(analysis.moveWeights().values()).filteredOn(weight -> weight > 0).hasSize(1);
  }

  @Test
  void solvesTicTacToe() {
    Game game = Game.start(Rules.parse("run=3"), BoardSize.square(3)).play("a1");
    Analysis analysis = analyze(SearchContext.of(game, Limits.nodes(100_000)));

    assertThat(analysis.move()).isEqualTo(Cell.parse("b2"));
    assertThat(analysis.score().points()).isZero();
  }

  @Test
  void beatsTheThreatBaselineAsWhite() {
    Game game = Game.start(Rules.freestyle()).play("h8 i9");
    while (!game.isOver()) {
      Strategy mover = Strategies.named(game.toMove() == Side.WHITE ? "mcts" : "threat").get();
      game =
          game.play(mover.chooseMove(game.position(), SearchContext.of(game, Limits.nodes(1000))));
    }

    assertThat(game.outcome().flatMap(Outcome::winner)).contains(Side.WHITE);
  }

  @Test
  void weightsMustBeFiniteAndNotNegative() {
    Analysis analysis = analyze(SearchContext.of(QUIET, Limits.nodes(1)));

    for (double weight : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> analysis.withMoveWeights(Map.of(analysis.move(), weight)));
    }
  }
}
