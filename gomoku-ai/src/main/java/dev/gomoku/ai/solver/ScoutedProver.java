package dev.gomoku.ai.solver;

import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.search.Scout;
import org.jspecify.annotations.Nullable;

/**
 * Shares out the nodes of a search for a win by threats. The prover and the scout take turns, since
 * the engine's search often sees a win long before it can be proved, and then shows the way.
 */
final class ScoutedProver {
  private static final long FIRST_TURN_NODES = 30_000;
  private static final int PROVER_NODES_PER_SCOUT_NODE = 4;
  private static final int BYTES_PER_SCOUT_BYTE = 6;
  private static final int HOPEFUL_SCORE = 500;

  /** Bounds this far apart leave a win within two moves of the shortest. */
  private static final int TRIM_STEP = 3;

  private static final long TRIM_NODES = 100_000;
  private static final int MOST_UNFINISHED_TRIMS = 3;

  private final ProofState state;
  private final Parries parries;
  private final NodeTable table;
  private final Scout scout;
  private final Guide guide;

  ScoutedProver(ProofState state, long tableBytes) {
    long scoutBytes = tableBytes / BYTES_PER_SCOUT_BYTE;
    this.state = state;
    this.parries = new Parries(state);
    this.table = new NodeTable(tableBytes - scoutBytes, state.grid.words());
    this.scout = new Scout(scoutBytes);
    this.guide = new Guide(state, scout);
  }

  /** A win that the scout has seen: its first move, and the number of moves before the five. */
  record Sighting(int move, int length) {}

  /** Another way to prove what the scout has seen, with so many nodes. */
  interface Detour {
    Detour NONE = (sighting, nodes) -> null;

    @Nullable Attack prove(Sighting sighting, long nodes);
  }

  /** Returns a win of at most so many moves before the five, or null. */
  @Nullable Attack find(ProvingFourSearch fours, int movesLeft, Detour detour) {
    scout.forget();
    ProofBuilder builder = builder(fours, /* shortest= */ false);
    for (long nodes = FIRST_TURN_NODES; ; nodes *= 2) {
      Attack win = state.within(nodes, () -> builder.build(movesLeft));
      if (win != null || !state.ranOut()) {
        return win;
      }
      guide.resume();
      scoutFor(nodes / PROVER_NODES_PER_SCOUT_NODE);
      Sighting sighting = sighting();
      win = sighting == null ? null : detour.prove(sighting, nodes);
      if (win != null) {
        return win;
      }
    }
  }

  private void scoutFor(long nodes) {
    if (scout.verdictOn(state.board) != 0) {
      return;
    }
    scout.search(state.position(), state.board.hash(), nodes, Integer.MAX_VALUE, state.budget());
    if (scout.verdictOn(state.board) > 0) {
      // The numbers so far would keep the prover on its old path.
      table.clear();
    }
  }

  /** Lets the scout look for a win of at most so many moves, and returns any win that it sees. */
  @Nullable Sighting scoutAlone(long nodes, int movesLeft) {
    scout.search(state.position(), state.board.hash(), nodes, 2 * movesLeft + 1, state.budget());
    return sighting();
  }

  boolean isScoutHopeful() {
    return scout.score() >= HOPEFUL_SCORE;
  }

  private @Nullable Sighting sighting() {
    int verdict = scout.verdictOn(state.board);
    return verdict > 0
        ? new Sighting(scout.moveIn(state.board), (ScoreScale.WIN - verdict) / 2)
        : null;
  }

  /** Returns a shorter win than a known one if that is soon found, or the known one. */
  Attack trim(ProvingFourSearch fours, Attack known) {
    int unfinished = 0;
    for (int moves = TRIM_STEP;
        moves < known.length && unfinished < MOST_UNFINISHED_TRIMS;
        moves += TRIM_STEP) {
      int bound = moves;
      Attack win =
          state.within(TRIM_NODES, () -> builder(fours, /* shortest= */ false).build(bound));
      if (win != null) {
        return win;
      }
      unfinished += state.ranOut() ? 1 : 0;
    }
    return known;
  }

  /** As {@link #find}, with the quickest way after every defence. */
  @Nullable Attack findShortest(ProvingFourSearch fours, int movesLeft) {
    return builder(fours, /* shortest= */ true).build(movesLeft);
  }

  private ProofBuilder builder(ProvingFourSearch fours, boolean shortest) {
    return new ProofBuilder(state, new Threats(state, fours, parries), table, guide, shortest);
  }
}
