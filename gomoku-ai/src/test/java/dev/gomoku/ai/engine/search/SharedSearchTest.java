package dev.gomoku.ai.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.evaluation.ThreatEvaluation;
import dev.gomoku.ai.engine.threat.PlainSearch;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** The parts of a search on several threads, played through on one so that they repeat. */
class SharedSearchTest {
  @Property(tries = 300, seed = "11")
  void postponedMovesAreNotLost(@ForAll long seed) {
    Random random = new Random(seed);
    Position position =
        RandomPositions.position(RandomPositions.rules(random), new BoardSize(7, 6), random);
    Assume.that(!position.legalCells().isEmpty());
    Rival rival = new Rival(random);
    rival.start(true);

    int score = search(position, 6, rival).best().get(0).score();

    PlainSearch plain = new PlainSearch(position.rules());
    int plies = ScoreScale.WIN - Math.abs(score);
    if (plies <= 6) {
      assertThat(score > 0 ? plain.winsWithin(position, plies) : plain.losesWithin(position, plies))
          .as("%s%n%s", score, position)
          .isTrue();
    }
    Statistics.label("ends after postponing")
        .collect(plies <= 6 && rival.refusals > 0)
        .coverage(seen -> seen.check(true).count(count -> count >= 10));
  }

  @Example
  void aMoveIsClaimedUntilItIsReleased() {
    Claims claims = new Claims();
    claims.start(true);
    int key = claims.keyOf(12_345, 100, 5);

    assertThat(claims.tryClaim(key)).isTrue();
    assertThat(claims.tryClaim(key)).isFalse();
    assertThat(claims.tryClaim(claims.keyOf(12_345, 101, 5))).isTrue();
    claims.release(key);
    assertThat(claims.tryClaim(key)).isTrue();
  }

  @Example
  void aDeeperSearchHasTheLastWordUnlessTheOtherHasAWin() {
    Position open = Game.start(Rules.freestyle()).play("h8 i9 f6 i7").position();
    Deepening shallow = search(open, 2, new Claims());
    Deepening deep = search(open, 3, new Claims());
    assertThat(deep.knowsMoreThan(shallow)).isTrue();
    assertThat(shallow.knowsMoreThan(deep)).isFalse();

    shallow.best().get(0).score = ScoreScale.winAt(9);
    assertThat(deep.knowsMoreThan(shallow)).isFalse();
    assertThat(shallow.knowsMoreThan(deep)).isTrue();
  }

  private static Deepening search(Position position, int depth, Claims claims) {
    TranspositionTable table = new TranspositionTable();
    table.reset(1 << 16);
    Budget budget = new Budget(0, Budget.UNLIMITED, 5000, () -> false);
    Deepening search =
        new SearchWorker(position, ThreatEvaluation::new, SearchSettings.USUAL, table, claims)
            .start(position, Set.of(), 1, budget, 0);
    while (search.depth() < depth && !search.isFinished() && search.deepen()) {
      // Only the last iteration is asked about.
    }
    return search;
  }

  /** Acts as if another thread were inside of three moves in four, at any depth. */
  private static final class Rival extends Claims {
    private final Random random;
    private int refusals;

    Rival(Random random) {
      this.random = random;
    }

    @Override
    int keyOf(long hash, int move, float depth) {
      return 1;
    }

    @Override
    boolean tryClaim(int key) {
      boolean granted = random.nextInt(4) == 0;
      refusals += granted ? 0 : 1;
      return granted;
    }
  }
}
