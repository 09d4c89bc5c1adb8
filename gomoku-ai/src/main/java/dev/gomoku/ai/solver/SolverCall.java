package dev.gomoku.ai.solver;

import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One question to a {@link Solver}, and what has been found when a limit cuts the work short. */
final class SolverCall {
  private final Position position;
  private final Solver.Mode mode;
  private final int movesLeft;
  private final Budget budget;
  private final Map<Cell, Proof> proofs = new HashMap<>();
  private @Nullable Attack win;
  private @Nullable Move refutation;
  private @Nullable MoveRounds rounds;
  private boolean isComplete;

  SolverCall(Position position, Solver.Mode mode, int movesLeft, Budget budget) {
    this.position = position;
    this.mode = mode;
    this.movesLeft = movesLeft;
    this.budget = budget;
  }

  void find(Provers provers) {
    win = provers.find(mode, movesLeft);
    isComplete = win == null || win.length == 0;
    if (win != null && !isComplete && (mode == Solver.Mode.VCT || mode == Solver.Mode.QUIET)) {
      win = provers.trim(win);
    }
    if (mode == Solver.Mode.QUIET) {
      // If a limit cuts this short, the answer about threats still stands.
      win = win == null ? provers.quietWins().find(movesLeft) : provers.quietWins().trim(win);
      isComplete = win == null || win.length == 0;
    }
  }

  void findShortest(Provers provers) {
    find(provers);
    while (win != null && !isComplete) {
      if (mode != Solver.Mode.ANY) {
        win = provers.shorten(mode, win);
        isComplete = true;
      } else {
        Attack shorter = provers.find(mode, win.length - 1);
        isComplete = shorter == null;
        win = shorter == null ? win : shorter;
      }
    }
  }

  void judge(Provers provers, Cell move) {
    MoveVerdict verdict = provers.judge(Grid.of(position.size()).indexOf(move), mode, movesLeft);
    win = verdict.win();
    refutation = verdict.refutation();
    isComplete = win == null || win.length == 0;
  }

  void judgeAll(Provers provers) {
    MoveRounds all = provers.rounds(mode, movesLeft);
    rounds = all;
    while (!all.isDone()) {
      Attack found = all.step();
      if (found != null) {
        proofs.put(found.move, new Proof(position, found));
      }
    }
  }

  Solution solution() {
    Solution.Result result =
        win != null
            ? Solution.Result.WIN
            : isComplete && movesLeft == ProofState.UNBOUNDED
                ? Solution.Result.NONE
                : Solution.Result.UNKNOWN;
    return new Solution(
        result,
        win == null ? null : new Proof(position, win),
        refutation,
        isComplete,
        budget.nodes(),
        Duration.ofNanos(budget.elapsedNanos()));
  }

  WinningMoves winningMoves() {
    return new WinningMoves(proofs, rounds == null ? position.legalCells() : rounds.undecided());
  }
}
