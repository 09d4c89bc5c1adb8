package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Defences, balance, pondering and the table that is kept. */
class EngineStudyTest {
  private static final Limits LIMITS = Limits.nodes(60_000);
  private static final Game QUIET = game("h8 h9 j10 g7");

  @AutoClose private final Engine engine = Engine.create();

  private static Game game(String text) {
    return Notation.parseGame(text, Rules.freestyle(), BoardSize.DEFAULT);
  }

  @Test
  void theDefencesToAThreeAreItsTwoEnds() {
    List<Analysis> heard = new ArrayList<>();
    Game three = game("black:h8,i8,j8 white:h9,i7,i9 turn:white");
    Analysis safe = engine.findDefenses(SearchContext.of(three, LIMITS).withListener(heard::add));

    assertThat(safe.lines())
        .map(line -> line.move().toString())
        .containsExactlyInAnyOrder("g8", "k8");
    assertThat(heard).last().extracting(Analysis::lines).isEqualTo(safe.lines());
  }

  @Test
  void withNoThreatFarCellsAreDefencesTooAndInALostGameOneMoveIsLeft() {
    assertThat(engine.findDefenses(SearchContext.of(game("h8"), Limits.nodes(3000))).lines())
        .hasSize(224);
    Analysis lost =
        engine.findDefenses(SearchContext.of(game("black:h8,i8,j8,k8 turn:white"), LIMITS));
    assertThat(lost.lines()).singleElement().matches(line -> line.score().isLoss());
  }

  @ParameterizedTest
  @CsvSource({"1, -200", "2, 0"})
  void aBalanceComesNearItsTarget(int stones, int target) {
    Limits limits = Limits.nodes(stones * 150_000L);
    Analysis found = engine.findBalance(SearchContext.of(QUIET, limits), stones, target);
    Game after = QUIET.playAll(found.line().moves().subList(0, stones));
    Score checked =
        engine.analyze(after.position(), Limits.nodes(10_000)).score().forSide(QUIET.toMove());

    assertThat(found.nodes()).isLessThanOrEqualTo(limits.maxNodes().getAsLong());
    assertThat(found.score().points()).isBetween(target - 80, target + 80);
    // A lead grows as a search goes deeper.
    int slack = 150 + Math.abs(target) / 3;
    assertThat(checked.points()).isBetween(target - slack, target + slack);
  }

  @Test
  void aBalanceKeepsToItsCellsAndAnswersWhenStopped() {
    List<Cell> others = new ArrayList<>(QUIET.board().emptyCells());
    others.remove(Cell.parse("c3"));
    SearchContext stopped = SearchContext.of(QUIET, Limits.none()).withStop(() -> true);

    assertThat(engine.findBalance(stopped.withExcluded(others), 1, 0).move()).hasToString("c3");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> engine.findBalance(stopped.withExcluded(others), 2, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> engine.findBalance(stopped, 3, 0));
  }

  @Test
  void ponderingSavesTheNextSearchWorkIfItKeepsTheTable() {
    Game next = QUIET.play(engine.analyze(QUIET.position(), Limits.depth(10)).move());
    SearchContext request = SearchContext.of(next, Limits.depth(8));
    long fresh = engine.analyze(request).nodes();

    engine.ponder(SearchContext.of(QUIET, Limits.depth(10)));
    assertThat(engine.analyze(request.withTableKept()).nodes()).isLessThan(fresh * 9 / 10);
    assertThat(engine.analyze(request).nodes()).isEqualTo(fresh);
  }

  @Test
  void theNextCallEndsPonderingEvenBeforeItHasBegun() throws Exception {
    for (int pause : new int[] {0, 30}) {
      CompletableFuture<Void> pondering = engine.ponderAsync(QUIET);
      Thread.sleep(pause);

      assertThat(engine.analyze(QUIET.position(), Limits.depth(3)).depth()).isEqualTo(3);
      assertThat(pondering.get()).isNull();
    }
  }

  @Test
  void noDepthIsPastTheEmptyCells() {
    Game tiny = Game.start(Rules.parse("run=3"), BoardSize.square(3)).play("b2");
    List<Integer> depths = new ArrayList<>();
    engine.analyze(
        SearchContext.of(tiny, Limits.none())
            .withListener(progress -> depths.add(progress.depth())));

    assertThat(depths).isSorted().endsWith(8);
  }

  @Test
  void everyLevelOpensInTheCentre() {
    Game empty = Game.start(Rules.renju());
    for (Level level : Level.all()) {
      try (Strategy player = level.newStrategy()) {
        for (int seed = 0; seed < 3; seed++) {
          SearchContext request = SearchContext.of(empty, Limits.nodes(500)).withSeed(seed);
          assertThat(player.chooseMove(empty.position(), request)).hasToString("h8");
        }
      }
    }
  }
}
