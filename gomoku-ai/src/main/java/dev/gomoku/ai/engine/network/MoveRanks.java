package dev.gomoku.ai.engine.network;

import dev.gomoku.ai.engine.threat.ThreatBoard;

/** {@link MoveTerms} in whole ranks. Never changed once made. */
public final class MoveRanks {
  private final short[] attack;
  private final short[] defence;
  private final short[] nearLast;
  private final short[] nearOwn;

  public MoveRanks(MoveTerms terms) {
    attack = inRanks(terms.attack);
    defence = inRanks(terms.defence);
    nearLast = inRanks(terms.nearLast);
    nearOwn = inRanks(terms.nearOwn);
  }

  private static short[] inRanks(float[] logOdds) {
    short[] ranks = new short[logOdds.length];
    for (int i = 0; i < ranks.length; i++) {
      ranks[i] = (short) Math.round(logOdds[i] * Coefficients.RANKS_PER_LOG_ODDS);
    }
    return ranks;
  }

  /** Adds the terms of each of the first {@code count} moves to its rank. */
  public void addTo(int[] ranks, int[] moves, int count, ThreatBoard board, Offsets offsets) {
    int mover = board.toMove();
    int last = board.lastMove();
    int own = board.moveBeforeLast();
    for (int i = 0; i < count; i++) {
      int cell = moves[i];
      ranks[i] +=
          attack[Crossings.of(board.code(cell, mover))]
              + defence[Crossings.of(board.code(cell, mover ^ 1))]
              + nearLast[offsets.of(last, cell)]
              + nearOwn[offsets.of(own, cell)];
    }
  }
}
