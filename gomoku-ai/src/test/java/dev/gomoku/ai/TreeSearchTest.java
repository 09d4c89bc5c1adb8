package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TreeSearchTest {
  private static final Position OPEN =
      Game.start(Rules.renju()).play("h8 i9 h9 h10 i8 g10").position();

  private static Analysis search(Strategy strategy, Position position, long nodes) {
    List<Analysis> reports = new ArrayList<>();
    try (strategy) {
      strategy.chooseMove(
          position,
          SearchContext.of(position, Limits.nodes(nodes)).withSeed(1).withListener(reports::add));
    }
    return reports.get(reports.size() - 1);
  }

  private static Strategy on(PolicyValueSource source) {
    return Strategies.mcts(() -> source).newStrategy();
  }

  private static void even(PolicyValueSource.Leaf leaf, double chance) {
    leaf.setPolicy(new float[leaf.moves().length]);
    leaf.setWinChance(chance);
  }

  /** The built-in network as a user would write it: both answers at once, in batches. */
  private static final class Eager implements PolicyValueSource {
    final List<Integer> sizes = new ArrayList<>();
    final int batchSize;
    boolean closed;

    Eager(int batchSize) {
      this.batchSize = batchSize;
    }

    @Override
    public void evaluate(List<Leaf> batch) {
      sizes.add(batch.size());
      assertThat(batch).extracting(leaf -> leaf.board().toGame()).doesNotHaveDuplicates();
      for (Leaf leaf : batch) {
        float[] priors = new float[leaf.moves().length];
        leaf.board().policy(leaf.moves(), priors.length, priors);
        leaf.setPolicy(priors);
        double chance = leaf.board().winChance();
        if (chance % 1 == 0) {
          leaf.setProven(chance == 1);
        } else {
          leaf.setWinChance(chance);
        }
      }
    }

    @Override
    public int batchSize() {
      return batchSize;
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  @Test
  void aSourceThatGivesThePolicyAtOnceSearchesTheSameTree() {
    Eager source = new Eager(1);

    assertThat(search(on(source), OPEN, 300).moveWeights())
        .isEqualTo(search(Strategies.named("mcts").get(), OPEN, 300).moveWeights());
    assertThat(source.closed).isTrue();
  }

  @Test
  void batchesAreFilledWithDistinctLeavesWithinTheLimit() {
    Eager source = new Eager(16);
    Position quiet = Game.start(Rules.freestyle()).play("h8 i9").position();
    Analysis analysis = search(on(source), quiet, 301);

    assertThat(analysis.nodes()).isEqualTo(301);
    assertThat(source.sizes).contains(16).allMatch(size -> size <= 16).hasSizeLessThan(40);
  }

  @Test
  void theEndOfTheGameIsProvenWithoutTheSourceWhoseCertaintyIsNot() {
    Position three = Game.start(Rules.freestyle()).play("h8 a1 i8 a3 j8 a5 k8 g8").position();
    PolicyValueSource sure = batch -> batch.forEach(leaf -> even(leaf, 0));

    assertThat(search(on(sure), three, 50))
        .extracting(Analysis::move, Analysis::nodes)
        .containsExactly(Cell.parse("l8"), 1L);
    assertThat(search(on(sure), OPEN, 50).nodes()).isEqualTo(50);
  }

  @Test
  void aWrongAnswerIsNamed() {
    assertThatThrownBy(() -> search(on(batch -> {}), OPEN, 9)).hasMessageContaining("no policy");
    assertThatThrownBy(() -> search(on(batch -> batch.get(0).setPolicy(new float[225])), OPEN, 9))
        .hasMessageContaining("but has 225");
    assertThatThrownBy(() -> search(on(batch -> even(batch.get(0), -0.5)), OPEN, 9))
        .hasMessageContaining("from 0 to 1, not -0.5");
    assertThatThrownBy(() -> search(on(batch -> even(batch.get(0), Double.NaN)), OPEN, 9))
        .hasMessageContaining("not NaN");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exploration=3", "untried-penalty=-0.3", "noise=2"})
  void everyParameterChangesTheSearch(String value) {
    Position quiet = Game.start(Rules.freestyle()).play("h8 i9").position();

    assertThat(search(Strategies.named("mcts:" + value).get(), quiet, 100).moveWeights())
        .isNotEqualTo(search(Strategies.named("mcts").get(), quiet, 100).moveWeights());
  }
}
