package dev.gomoku.ai.solver;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a win out of a {@link ThreatProver}, which searches again for what its table has lost. */
final class ProofBuilder {
  private final ProofState state;
  private final Threats threats;
  private final ThreatProver prover;
  private final Guide guide;
  private final boolean shortest;
  private final Map<Long, Attack> built = new HashMap<>();

  /** If {@code shortest}, the attacker takes the quickest way after every defence. */
  ProofBuilder(ProofState state, Threats threats, NodeTable table, Guide guide, boolean shortest) {
    this.guide = guide;
    guide.start();

    this.state = state;
    this.threats = threats;
    this.prover = new ThreatProver(state, threats, table, guide);
    this.shortest = shortest;
  }

  /** Returns a win of at most so many moves before the five, or null. */
  @Nullable Attack build(int movesLeft) {
    long hash = state.hash();
    Attack win = built.get(hash);
    if (win != null && win.length <= movesLeft) {
      return win;
    }
    win = shortest ? null : threats.winByFours(movesLeft);
    for (int moves = shortest ? 1 : movesLeft; win == null && moves <= movesLeft; moves++) {
      if (prover.wins(moves)) {
        int move = prover.winningMove();
        win =
            move == Grid.NO_CELL
                ? threats.winByFours(moves)
                : play(move, ProofState.oneLess(moves));
      }
    }
    if (win != null) {
      built.put(hash, win);
    }
    return win;
  }

  private @Nullable Attack play(int move, int movesLeft) {
    int origin = state.hasFour(state.defender()) ? Grid.NO_CELL : move;
    guide.make(move);
    ImmutableMap<Move, Attack> replies = answerAll(movesLeft, origin);
    guide.undo();
    return replies == null ? null : new Attack(state.grid.cellAt(move), replies);
  }

  /** Null if a search that overlooks some threats does not find its way again. */
  private @Nullable ImmutableMap<Move, Attack> answerAll(int movesLeft, int origin) {
    long[] defences = state.newSet();
    Attack threat = null;
    if (state.hasFour(state.attacker())) {
      threats.findBlocks(defences);
    } else {
      int previous = prover.threatOrigin(movesLeft, origin);
      threat = threats.findParries(movesLeft, previous, ProvingFourSearch.MOST_SWERVES, defences);
      if (threat == null) {
        return null;
      }
    }
    ImmutableMap.Builder<Move, Attack> replies = ImmutableMap.builder();
    for (int cell = CellSets.first(defences); cell >= 0; cell = CellSets.after(defences, cell)) {
      guide.make(cell);
      Attack next = build(movesLeft);
      guide.undo();
      if (next == null) {
        return null;
      }
      replies.put(state.grid.cellAt(cell), next);
    }
    return (threat == null ? replies : replies.put(Pass.PASS, threat)).buildOrThrow();
  }
}
