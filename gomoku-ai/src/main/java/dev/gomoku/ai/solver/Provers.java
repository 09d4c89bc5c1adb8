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
  private final Supplier<ExactProver> exact;
  private final Supplier<MoveProver> givenMoves;

  @SuppressWarnings("UnnecessaryMethodReference") // On Android, Guava's Supplier is not Java's.
  Provers(Position position, long tableBytes) {
    long quarter = tableBytes / 4;
    FailedFourSearches failures = new FailedFourSearches(quarter);
    this.state = new ProofState(position);
    this.quickFours = new ProvingFourSearch(state, failures, /* complete= */ false);
    this.allFours = new ProvingFourSearch(state, failures, /* complete= */ true);
    this.threats = Suppliers.memoize(() -> new ScoutedProver(state, tableBytes - quarter))::get;
    this.exact = Suppliers.memoize(() -> new ExactProver(state, allFours, quarter))::get;
    this.givenMoves = Suppliers.memoize(() -> new MoveProver(state, quarter))::get;
  }

  boolean fits(Position position) {
    return state.board.fits(position);
  }

  void start(Position position, Budget budget) {
    state.start(position, budget);
  }

  /** Returns a win of at most so many moves before the five, or null if there is none. */
  @Nullable Attack find(Solver.Mode mode, int movesLeft) {
    int five = state.board.find(state.attacker(), Kind.FIVE);
    if (five != Grid.NO_CELL) {
      return Attack.five(state.grid.cellAt(five));
    }
    return switch (mode) {
      case VCF, VCT -> find(mode, movesLeft, ScoutedProver.Detour.NONE);
      case QUIET -> find(Solver.Mode.VCT, movesLeft, quietWins().detour(movesLeft));
      case ANY -> exact.get().find(movesLeft);
    };
  }

  private @Nullable Attack find(Solver.Mode mode, int movesLeft, ScoutedProver.Detour detour) {
    for (ProvingFourSearch fours : new ProvingFourSearch[] {quickFours, allFours}) {
      fours.forget();
      Attack win =
          mode == Solver.Mode.VCF
              ? fours.find(movesLeft)
              : threats.get().find(fours, movesLeft, detour);
      if (win != null) {
        return win;
      }
    }
    return null;
  }

  QuietWins quietWins() {
    return new QuietWins(state, threats.get(), exact.get());
  }

  /** Finds out whether a legal move starts a win of at most so many moves before the five. */
  MoveVerdict judge(int move, Solver.Mode mode, int movesLeft) {
    if (state.board.kind(move, state.attacker()) == Kind.FIVE) {
      return MoveVerdict.wins(Attack.five(state.grid.cellAt(move)));
    }
    return mode == Solver.Mode.ANY || mode == Solver.Mode.QUIET
        ? exact.get().judge(move, movesLeft)
        : givenMoves.get().judge(move, mode, movesLeft);
  }

  MoveRounds rounds(Solver.Mode mode, int movesLeft) {
    return new MoveRounds(state, move -> judge(move, mode, movesLeft).win());
  }

  /** Returns a shorter win by threats than a known one if that is soon found, or the known one. */
  Attack trim(Attack known) {
    quickFours.forget();
    return threats.get().trim(quickFours, known);
  }

  /**
   * Returns the shortest win by fours or by threats, unless a known one with quiet moves is
   * shorter.
   */
  Attack shorten(Solver.Mode mode, Attack known) {
    allFours.forget();
    Attack win =
        mode == Solver.Mode.VCF
            ? allFours.shorten(known)
            : threats.get().findShortest(allFours, known.length);
    Verify.verify(win != null || known.passes > 1, "the complete search missed a known win");
    return win == null ? known : win;
  }
}
