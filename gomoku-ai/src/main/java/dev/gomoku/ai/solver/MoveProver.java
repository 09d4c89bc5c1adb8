package dev.gomoku.ai.solver;

import dev.gomoku.core.Board;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Judges a given first move of a win by fours or threats. The position after each defence is a
 * problem of its own for a second set of provers, while the first keeps the move on its board.
 */
final class MoveProver {
  private static final int FAILURE_BYTES = 1 << 16;

  private final ProofState state;
  private final ProvingFourSearch fours;
  private final DefenceTree tree;
  private final Provers provers;

  /** Lets a judgement that ran out of nodes be tried again at little cost. */
  private final Map<Board, Attack> proved = new HashMap<>();

  /** Stands for the call that {@link #proved} belongs to. */
  private @Nullable Object call;

  MoveProver(ProofState state, long tableBytes) {
    this.state = state;
    this.fours =
        new ProvingFourSearch(state, new FailedFourSearches(FAILURE_BYTES), /* complete= */ true);
    this.tree = new DefenceTree(state, fours);
    this.provers = new Provers(state.position(), tableBytes);
  }

  /** The move makes no five, and counts as one of the moves that are left. */
  MoveVerdict judge(int move, Solver.Mode mode, int movesLeft) {
    if (movesLeft == 0) {
      return MoveVerdict.failsTo(Pass.PASS);
    }
    if (call != state.budget()) {
      call = state.budget();
      proved.clear();
    }
    fours.forget();
    Side attacker = state.position().toMove();
    Board moved = state.position().board().with(state.grid.cellAt(move), attacker);
    int left = ProofState.oneLess(movesLeft);
    return tree.judge(
        move,
        mode,
        left,
        defence -> solve(moved.with(state.grid.cellAt(defence), attacker.opponent()), mode, left));
  }

  private @Nullable Attack solve(Board board, Solver.Mode mode, int movesLeft) {
    Attack known = proved.get(board);
    if (known != null && known.length <= movesLeft) {
      return known;
    }
    Position position = Position.of(state.position().rules(), board, state.position().toMove());
    Attack win =
        state.elsewhere(
            budget -> {
              provers.start(position, budget);
              return provers.find(mode, movesLeft);
            });
    if (win != null) {
      proved.put(board, win);
    }
    return win;
  }
}
