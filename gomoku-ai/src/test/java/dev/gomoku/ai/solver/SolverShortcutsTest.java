package dev.gomoku.ai.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The cells that the search leaves out, on boards too open to search exhaustively. */
class SolverShortcutsTest {
  private static Position position(int seed) {
    Random random = new Random(seed * 7919L);
    return Problems.open(seed % 2 == 0 ? Rules.renju() : RandomPositions.rules(random), random);
  }

  private static ProofState state(Position position) {
    ProofState state = new ProofState(position);
    state.start(position, new Budget(0, Budget.UNLIMITED, Budget.UNLIMITED, () -> false));
    return state;
  }

  @Test
  void aStoneThatIsNoHelperThreatensNothing() {
    int leftOut = 0;
    for (int seed = 0; seed < 2000 * ExhaustiveTest.SCALE; seed++) {
      Position position = position(seed);
      ProofState state = state(position);
      ProvingFourSearch fours =
          new ProvingFourSearch(state, new FailedFourSearches(1 << 16), /* complete= */ true);
      long[] helpers = state.newSet();
      if (fours.findOrListHelpers(ProofState.UNBOUNDED, helpers) != null) {
        continue;
      }
      for (int cell = 0; cell < state.grid.area(); cell++) {
        if (state.isLegal(cell) && !CellSets.contains(helpers, cell)) {
          state.make(cell);
          state.pass();
          assertThat(fours.find(ProofState.UNBOUNDED))
              .as("%s%n%s", state.grid.cellAt(cell), position)
              .isNull();
          state.undo();
          state.undo();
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
    for (int seed = 0; seed < 130 * ExhaustiveTest.SCALE; seed++) {
      Solution solution = solver.solve(position(seed), Solver.Mode.VCT, Limits.nodes(10_000));
      if (solution.proof().isPresent()) {
        ExhaustiveTest.assertHolds(solution);
        proofs += solution.proof().get().root().isAllFours ? 0 : 1;
      }
    }
    assertThat(proofs).isGreaterThan(5);
  }
}
