package dev.gomoku.ai.engine.board;

import com.google.common.primitives.Ints;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.threat.Verdicts;

/**
 * A score that makes sense in any position. The network has learnt none that the threat counters
 * decide, or that faces a four. So the counters are asked first, and a four is answered first.
 */
public final class SettledScore {
  /** The score of a certain win. It leaves room for a user's term to be added. */
  public static final int CERTAIN = ScoreScale.MAX_ESTIMATE / 2;

  /** The chance of any estimate up to this still differs from 1 as a {@code float}. */
  private static final int FURTHEST_ESTIMATE = 3_000;

  private final ThreatBoard board;
  private final Evaluation evaluation;
  private final Defences defences;

  public SettledScore(ThreatBoard board, Evaluation evaluation) {
    this.board = board;
    this.evaluation = evaluation;
    this.defences = new Defences(board);
  }

  /** Turns a score into the expected result. */
  public static double winChanceOf(int score) {
    if (Math.abs(score) == CERTAIN) {
      return score > 0 ? 1 : 0;
    }
    return ScoreScale.winChance(score);
  }

  /** Returns the score for the side to move, where nobody has won yet. */
  public int forMover() {
    int verdict = Verdicts.of(board);
    if (verdict != 0 || board.emptyCount() == 0) {
      return Integer.signum(verdict) * CERTAIN;
    }
    if (board.count(board.toMove() ^ 1, Kind.FIVE) > 0 && board.hasRoom()) {
      return afterBestBlock();
    }
    return Ints.constrainToRange(
        evaluation.scoreOfPosition(), -FURTHEST_ESTIMATE, FURTHEST_ESTIMATE);
  }

  private int afterBestBlock() {
    int best = -CERTAIN;
    for (int word = 0; word < board.grid().words(); word++) {
      // The positions after a block narrow too, so the set has to be made again for each word.
      defences.narrow();
      for (long rest = defences.moves(word); rest != 0; rest &= rest - 1) {
        int cell = word << 6 | Long.numberOfTrailingZeros(rest);
        if (!board.isForbidden(cell, board.toMove())) {
          best = Math.max(best, after(cell));
        }
      }
    }
    return best;
  }

  private int after(int cell) {
    board.make(cell);
    evaluation.made(cell);
    int score = -forMover();
    board.undo();
    evaluation.undone(cell);
    return score;
  }
}
