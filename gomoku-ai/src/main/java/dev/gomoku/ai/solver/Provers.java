package dev.gomoku.ai.solver;

import com.google.common.base.Suppliers;
import com.google.common.base.Verify;
import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.core.Position;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The searches for one rule and board size, in the order in which they are tried: quick ones that
 * can miss a win, and then a complete one. They throw {@link ProofState.LimitReached}.
 */
final class Provers {
  private final ProofState state;
  private final ProvingFourSearch quickFours;
  private final ProvingFourSearch allFours;
  private final Supplier<ScoutedProver> threats;

  @SuppressWarnings("UnnecessaryMethodReference") // On Android, Guava's Supplier is not Java's.
  Provers(Position position, long tableBytes) {
    long failureBytes = tableBytes / 4;
    FailedFourSearches failures = new FailedFourSearches(failureBytes);
    this.state = new ProofState(position);
    this.quickFours = new ProvingFourSearch(state, failures, /* complete= */ false);
    this.allFours = new ProvingFourSearch(state, failures, /* complete= */ true);
    this.threats =
        Suppliers.memoize(() -> new ScoutedProver(state, tableBytes - failureBytes))::get;
  }

  boolean fits(Position position) {
    return state.board.fits(position);
  }

  void start(Position position, Budget budget) {
    state.start(position, budget);
  }

  /** Returns the attacker's five, or null. The other searches need there to be none. */
  @Nullable Attack findFive() {
    int five = state.board.find(state.attacker(), Kind.FIVE);
    return five == Grid.NO_CELL ? null : Attack.last(state.grid.cellAt(five));
  }

  /** Returns a win of at most so many moves before the five, or null if there is none. */
  @Nullable Attack find(Solver.Mode mode, int movesLeft) {
    Attack win = find(mode, movesLeft, quickFours);
    return win != null ? win : find(mode, movesLeft, allFours);
  }

  private @Nullable Attack find(Solver.Mode mode, int movesLeft, ProvingFourSearch fours) {
    fours.forget();
    return mode == Solver.Mode.VCF
        ? fours.find(movesLeft, Grid.NO_CELL)
        : threats.get().find(fours, movesLeft);
  }

  /** Returns a shorter win by threats than a known one if that is soon found, or the known one. */
  Attack trim(Attack known) {
    quickFours.forget();
    return threats.get().trim(quickFours, known);
  }

  /** Returns the shortest win, given one that is known. */
  Attack shorten(Solver.Mode mode, Attack known) {
    allFours.forget();
    Attack win =
        mode == Solver.Mode.VCF
            ? allFours.shorten(known, Grid.NO_CELL)
            : threats.get().findShortest(allFours, known.length);
    return Verify.verifyNotNull(win, "the complete search missed a known win");
  }
}
