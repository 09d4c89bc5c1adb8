package dev.gomoku.ai.solver;

import static dev.gomoku.ai.solver.ProvingFourSearch.MOST_SWERVES;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Lists the defences that a proof must show for a move, and has another search answer each. */
final class DefenceTree {
  private final ProofState state;
  private final Threats threats;
  private final Replays replays;

  /** The search for fours must be complete. */
  DefenceTree(ProofState state, ProvingFourSearch fours) {
    Parries parries = new Parries(state);
    this.state = state;
    this.threats = new Threats(state, fours, parries);
    this.replays = new Replays(state, parries);
  }

  /**
   * Judges a move that makes no five.
   *
   * @param mode says how much the move must threaten
   * @param movesLeft the attacker's moves between this one and the five
   * @param answers gives the win after a defence, for which {@link Grid#NO_CELL} is the pass, or
   *     null. It is called with the move on the board.
   */
  MoveVerdict judge(
      int move, Solver.Mode mode, int movesLeft, IntFunction<@Nullable Attack> answers) {
    state.make(move);
    MoveVerdict verdict = judgeMade(move, mode, movesLeft, answers);
    state.undo();
    return verdict;
  }

  private MoveVerdict judgeMade(
      int move, Solver.Mode mode, int movesLeft, IntFunction<@Nullable Attack> answers) {
    if (state.hasFour(state.defender())) {
      return MoveVerdict.failsTo(state.grid.cellAt(state.board.find(state.defender(), Kind.FIVE)));
    }
    long[] defences = state.newSet();
    if (state.hasFour(state.attacker())) {
      threats.findBlocks(defences);
      return answerAll(move, defences, null, answers);
    }
    Attack threat =
        mode == Solver.Mode.VCF
            ? null
            : threats.findParries(movesLeft, Grid.NO_CELL, MOST_SWERVES, defences);
    if (threat != null) {
      return answerAll(move, defences, threat, answers);
    }
    threat = mode == Solver.Mode.ANY ? answers.apply(Grid.NO_CELL) : null;
    if (threat == null) {
      return MoveVerdict.failsTo(Pass.PASS);
    }
    replays.findSpoilers(threat, defences);
    return answerAll(move, defences, threat, answers);
  }

  private MoveVerdict answerAll(
      int move, long[] defences, @Nullable Attack threat, IntFunction<@Nullable Attack> answers) {
    ImmutableMap.Builder<Move, Attack> replies = ImmutableMap.builder();
    for (int cell = state.takeBest(defences); cell >= 0; cell = state.takeBest(defences)) {
      Attack next = answers.apply(cell);
      if (next == null) {
        return MoveVerdict.failsTo(state.grid.cellAt(cell));
      }
      replies.put(state.grid.cellAt(cell), next);
    }
    if (threat != null) {
      replies.put(Pass.PASS, threat);
    }
    return MoveVerdict.wins(new Attack(state.grid.cellAt(move), replies.buildOrThrow()));
  }
}
