package dev.gomoku.ai.solver;

import static dev.gomoku.ai.solver.ExactSearch.NO_MOVE;

import com.google.common.base.Verify;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.core.Pass;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Deepens the {@link ExactSearch}, with threats alone and then in full, and reads its proofs. */
final class ExactProver {
  /** Without a depth limit, threats alone could keep the full search waiting for ever. */
  private static final int LONGEST_BY_THREATS = 12;

  private final ProofState state;
  private final ProvingFourSearch fours;
  private final ExactSearch search;
  private final DefenceTree tree;
  private final Map<Long, Attack> built = new HashMap<>();
  private int defence;

  /** The search for fours must be complete. */
  ExactProver(ProofState state, ProvingFourSearch fours, long tableBytes) {
    this.state = state;
    this.fours = fours;
    this.search = new ExactSearch(state, fours, tableBytes);
    this.tree = new DefenceTree(state, fours);
  }

  /** Returns a win of at most so many moves before the five, or null. */
  @Nullable Attack find(int movesLeft) {
    forget();
    Attack byFours = fours.findShortest(movesLeft);
    if (byFours != null) {
      return byFours;
    }
    int length = deepen(movesLeft, search::wins);
    return length < 0 ? null : build(length);
  }

  /** The move makes no five, and counts as one of the moves that are left. */
  MoveVerdict judge(int move, int movesLeft) {
    forget();
    state.make(move);
    int length = movesLeft == 0 ? -1 : deepen(movesLeft - 1, this::hasNoDefence);
    int refutation = length < 0 ? asStone(movesLeft - 1) : NO_MOVE;
    state.undo();
    if (length >= 0) {
      return MoveVerdict.wins(prove(move, length));
    }
    return MoveVerdict.failsTo(refutation == NO_MOVE ? Pass.PASS : state.grid.cellAt(refutation));
  }

  private void forget() {
    search.forget();
    built.clear();
    defence = Grid.NO_CELL;
  }

  private boolean hasNoDefence(int movesLeft) {
    defence = search.findDefence(movesLeft);
    return defence == NO_MOVE;
  }

  /** Returns the defence that held or, in place of a pass, a stone that holds too. */
  private int asStone(int movesLeft) {
    if (defence != Grid.NO_CELL) {
      return defence;
    }
    if (state.hasFour(state.defender())) {
      return state.board.find(state.defender(), Kind.FIVE);
    }
    long[] cells = state.newSet();
    state.findEmptyCells(cells);
    return search.firstThatHolds(cells, Math.min(movesLeft, state.board.emptyCount()));
  }

  /** Returns a number of moves that wins, with the search left in the way that shows it, or -1. */
  private int deepen(int movesLeft, IntPredicate wins) {
    int most = Math.min(movesLeft, state.board.emptyCount());
    for (boolean threatsOnly : new boolean[] {true, false}) {
      search.setThreatsOnly(threatsOnly);
      int last = threatsOnly ? Math.min(most, LONGEST_BY_THREATS) : most;
      for (int moves = Math.min(last, 2 + last % 2); moves <= last; moves += 2) {
        if (wins.test(moves)) {
          return moves;
        }
      }
    }
    return -1;
  }

  /** The attacker is to move, has no five, and is known to win in time. */
  private Attack build(int movesLeft) {
    long hash = state.hash();
    Attack win = built.get(hash);
    if (win != null && win.length <= movesLeft) {
      return win;
    }
    win = fours.findShortest(movesLeft);
    for (int moves = 2; win == null && moves <= movesLeft; moves++) {
      int move = search.wins(moves) ? search.findAttack(moves) : NO_MOVE;
      win = move == NO_MOVE ? null : prove(move, moves - 1);
    }
    Attack found = Verify.verifyNotNull(win, "the search missed a known win");
    built.put(hash, found);
    return found;
  }

  private Attack prove(int move, int movesLeft) {
    MoveVerdict verdict =
        tree.judge(
            move,
            Solver.Mode.ANY,
            movesLeft,
            reply -> {
              state.play(reply);
              Attack next = build(movesLeft);
              state.undo();
              return next;
            });
    return Verify.verifyNotNull(verdict.win(), "a winning move has a defence");
  }
}
