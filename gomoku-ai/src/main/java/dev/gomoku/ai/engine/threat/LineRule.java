package dev.gomoku.ai.engine.threat;

import dev.gomoku.core.Foul;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;

/**
 * The part of the rules that one side's line shapes depend on.
 *
 * @param reach how many cells on each side of a stone can affect its shape
 */
record LineRule(
    int reach, int runLength, Overline overline, boolean blockedEnds, boolean forbidsDoubleFour) {

  static LineRule of(Rules rules, Side side) {
    return new LineRule(
        endsMatter(rules) ? rules.runLength() : rules.runLength() - 1,
        rules.runLength(),
        rules.overline(side),
        rules.blockedEnds(),
        rules.forbidden(side).contains(Foul.DOUBLE_FOUR));
  }

  /** Whether the cell past the end of a run can decide if it wins. */
  private static boolean endsMatter(Rules rules) {
    return rules.blockedEnds()
        || rules.overline(Side.BLACK) != Overline.WINS
        || rules.overline(Side.WHITE) != Overline.WINS;
  }

  /** A small number that differs for any two rules, and is quicker to look up at start-up. */
  int key() {
    int flags = (blockedEnds ? 1 : 0) | (forbidsDoubleFour ? 2 : 0);
    flags |= (overline == Overline.WINS ? 4 : 0) | (overline == Overline.FORBIDDEN ? 8 : 0);
    return reach << 8 | runLength << 4 | flags;
  }
}
