package dev.gomoku.ai.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.search.Budget;
import dev.gomoku.ai.threat.Fights;
import dev.gomoku.ai.threat.Grid;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The cells that the search leaves out, on boards too open to search exhaustively. */
class ShortcutsTest {
  private static Position position(int seed) {
    Random random = new Random(seed * 7919L);
    return Problems.open(seed % 2 == 0 ? Rules.renju() : Fights.rules(random), random);
  }

  private static Fight fight(Position position) {
    Fight fight = new Fight(position);
    fight.start(position, new Budget(0, Budget.UNLIMITED, Budget.UNLIMITED, () -> false));
    return fight;
  }

  @Test
  void aStoneThatIsNoHelperThreatensNothing() {
    int leftOut = 0;
    for (int seed = 0; seed < 2000 * ExhaustiveTest.SCALE; seed++) {
      Position position = position(seed);
      Fight fight = fight(position);
      FourProver fours = new FourProver(fight, new Failures(1 << 16), /* complete= */ true);
      long[] helpers = fight.newSet();
      if (fours.findOrListHelpers(Fight.UNBOUNDED, helpers) != null) {
        continue;
      }
      for (int cell = 0; cell < fight.grid.area(); cell++) {
        if (fight.isLegal(cell) && !CellSets.contains(helpers, cell)) {
          fight.make(cell);
          fight.pass();
          assertThat(fours.find(Fight.UNBOUNDED, Grid.NO_CELL))
              .as("%s%n%s", fight.grid.cellAt(cell), position)
              .isNull();
          fight.undo();
          fight.undo();
          leftOut++;
        }
      }
    }
    assertThat(leftOut).isGreaterThan(1000);
  }

  @Test
  void theCheckerAcceptsEveryProofByThreats() {
    Solver solver = Solver.create();
    int proofs = 0;
    for (int seed = 0; seed < 250 * ExhaustiveTest.SCALE; seed++) {
      Solution solution = solver.solve(position(seed), Solver.Mode.VCT, Limits.nodes(10_000));
      if (solution.proof().isPresent()) {
        ExhaustiveTest.assertHolds(solution);
        proofs += solution.proof().get().root().isAllFours ? 0 : 1;
      }
    }
    assertThat(proofs).isGreaterThan(15);
  }
}
