package dev.gomoku.ai.solver;

import dev.gomoku.ai.solver.ScoutedProver.Sighting;
import org.jspecify.annotations.Nullable;

/**
 * Proves wins that need quiet moves. There are too many such moves to try them all, so the exact
 * search gets only the first move and the length of a win that the scout has seen.
 */
final class QuietWins {
  /** A win by threats of fewer moves is not worth the scout's time. */
  private static final int LONG_WIN = 7;

  /** The exact search seldom finishes a win of more moves. */
  private static final int LONGEST_SIGHTING = 8;

  private static final long NODES_FOR_A_GLANCE = 20_000;
  private static final long SCOUT_NODES = 200_000;
  private static final long PROOF_NODES = 2_000_000;

  private final ProofState state;
  private final ScoutedProver threats;
  private final ExactProver exact;

  QuietWins(ProofState state, ScoutedProver threats, ExactProver exact) {
    this.state = state;
    this.threats = threats;
    this.exact = exact;
  }

  /** What the search for threats does in between its turns. */
  ScoutedProver.Detour detour(int movesLeft) {
    return (sighting, nodes) -> prove(sighting, movesLeft, nodes / 2);
  }

  /** Returns a shorter win than a known one if the scout soon shows one, or the known one. */
  Attack trim(Attack known) {
    Attack win = known.length < LONG_WIN ? null : scoutAndProve(known.length - 1);
    return win == null ? known : win;
  }

  /** For a position that has no win by threats: returns a win if the scout soon shows one. */
  @Nullable Attack find(int movesLeft) {
    Sighting sighting = threats.scoutAlone(NODES_FOR_A_GLANCE, Math.min(movesLeft, LONG_WIN));
    Attack win = prove(sighting, movesLeft, PROOF_NODES);
    return win == null && sighting == null && threats.isScoutHopeful()
        ? scoutAndProve(movesLeft)
        : win;
  }

  private @Nullable Attack scoutAndProve(int movesLeft) {
    return prove(threats.scoutAlone(SCOUT_NODES, 1), movesLeft, PROOF_NODES);
  }

  private @Nullable Attack prove(@Nullable Sighting sighting, int movesLeft, long nodes) {
    if (sighting == null || sighting.length() > Math.min(movesLeft, LONGEST_SIGHTING)) {
      return null;
    }
    return state.within(nodes, () -> exact.judge(sighting.move(), sighting.length()).win());
  }
}
