package dev.gomoku.ai.engine.network;

import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.Random;

/** A network as its definition reads: in doubles, and from scratch for each question. */
public interface PlainEvaluation {
  /** The log-odds that the side to move wins. */
  double value();

  /** The log-odds that an empty cell is the best move. */
  double policy(int cell);

  static double sumOf(MoveTerms terms, ThreatBoard board, int cell) {
    Offsets offsets = new Offsets(board.grid());
    return (double) terms.attack[Crossings.of(board.code(cell, board.toMove()))]
        + terms.defence[Crossings.of(board.code(cell, board.toMove() ^ 1))]
        + terms.nearLast[offsets.of(board.lastMove(), cell)]
        + terms.nearOwn[offsets.of(board.moveBeforeLast(), cell)];
  }

  /** Gives every number a value up to {@code largest} from zero, so that each one counts. */
  static <T extends Coefficients> T randomised(T coefficients, float largest, Random random) {
    for (float[] row : coefficients.rows()) {
      for (int i = 0; i < row.length; i++) {
        row[i] = largest * (2 * random.nextFloat() - 1);
      }
    }
    return coefficients;
  }
}
