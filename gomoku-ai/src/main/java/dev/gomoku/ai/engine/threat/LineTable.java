package dev.gomoku.ai.engine.threat;

import dev.gomoku.core.Overline;
import java.util.Arrays;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * What a stone makes in one line, for every {@link Surroundings} index, generated from the rules.
 * Sets of cells are masks with bit {@code reach + offset} for each. Never changed once made.
 */
final class LineTable {
  private static final ConcurrentMap<Integer, LineTable> BY_RULE = new ConcurrentHashMap<>();
  private static final byte UNKNOWN = -1;

  final Surroundings surroundings;
  final byte[] shapes;

  /** For an open three or better: the cells on which an enemy stone makes it something less. */
  final short[] spoilers;

  /** The cells that turn a three into a straight four, as the foul test means it. */
  final short[] straightFourPoints;

  private final LineRule rule;

  static LineTable of(LineRule rule) {
    return BY_RULE.computeIfAbsent(rule.key(), unused -> new LineTable(rule));
  }

  private LineTable(LineRule rule) {
    this.rule = rule;
    this.surroundings = new Surroundings(rule);
    this.shapes = new byte[surroundings.indexCount()];
    this.spoilers = new short[shapes.length];
    this.straightFourPoints = new short[shapes.length];
    Arrays.fill(shapes, UNKNOWN);
    for (int index = 0; index < shapes.length; index++) {
      if (surroundings.isValid(index) && shape(index) >= Shape.BLOCKED_THREE) {
        spoilers[index] = findSpoilers(index);
        straightFourPoints[index] = shape(index) < Shape.FOUR ? findStraightFourPoints(index) : 0;
      }
    }
  }

  private int shape(int index) {
    if (shapes[index] == UNKNOWN) {
      shapes[index] = (byte) classify(index);
    }
    return shapes[index];
  }

  private int classify(int index) {
    if (wins(index)) {
      return Shape.FIVE;
    }
    int run = surroundings.runLength(index);
    if (run > rule.runLength() && rule.overline() == Overline.FORBIDDEN) {
      return Shape.FORBIDDEN;
    }
    int fivePoints = countFivePoints(index);
    if (fivePoints == 0) {
      return classifyByNextStone(index);
    }
    if (fivePoints > 1 && run != rule.runLength() - 1 && rule.forbidsDoubleFour()) {
      return Shape.FORBIDDEN;
    }
    return canBeStopped(index) ? Shape.FOUR : Shape.OPEN_FOUR;
  }

  private int classifyByNextStone(int index) {
    int[] ways = new int[Shape.COUNT];
    for (int rest = surroundings.emptyOffsets(index); rest != 0; rest &= rest - 1) {
      ways[shape(surroundings.withOwnStone(index, firstOffset(rest)))]++;
    }
    if (ways[Shape.OPEN_FOUR] > 0) {
      return ways[Shape.OPEN_FOUR] > 1 ? Shape.WIDE_THREE : Shape.OPEN_THREE;
    }
    if (ways[Shape.FOUR] > 0) {
      return Shape.BLOCKED_THREE;
    }
    int openThrees = ways[Shape.OPEN_THREE] + ways[Shape.WIDE_THREE];
    if (openThrees > 0) {
      return openThrees > 3 ? Shape.WIDEST_TWO : openThrees == 3 ? Shape.WIDE_TWO : Shape.OPEN_TWO;
    }
    if (ways[Shape.BLOCKED_THREE] > 0) {
      return Shape.BLOCKED_TWO;
    }
    if (ways[Shape.OPEN_TWO] + ways[Shape.WIDE_TWO] + ways[Shape.WIDEST_TWO] > 0) {
      return Shape.OPEN_ONE;
    }
    return ways[Shape.BLOCKED_TWO] + ways[Shape.BLOCKED_ONE] > 0 ? Shape.BLOCKED_ONE : Shape.DEAD;
  }

  private boolean wins(int index) {
    int run = surroundings.runLength(index);
    return run == rule.runLength()
        ? !surroundings.isShutIn(index)
        : run > rule.runLength() && rule.overline() == Overline.WINS;
  }

  private int countFivePoints(int index) {
    int count = 0;
    for (int rest = surroundings.emptyOffsets(index); rest != 0; rest &= rest - 1) {
      count += wins(surroundings.withOwnStone(index, firstOffset(rest))) ? 1 : 0;
    }
    return count;
  }

  private boolean canBeStopped(int index) {
    for (int rest = surroundings.emptyOffsets(index); rest != 0; rest &= rest - 1) {
      if (countFivePoints(surroundings.withEnemyStone(index, firstOffset(rest))) == 0) {
        return true;
      }
    }
    return false;
  }

  private short findSpoilers(int index) {
    int before = shape(index);
    int cells = 0;
    for (int rest = surroundings.emptyOffsets(index); rest != 0; rest &= rest - 1) {
      int after = shape(surroundings.withEnemyStone(index, firstOffset(rest)));
      if (after != before && !(Shape.isOpenThree(before) && Shape.isOpenThree(after))) {
        cells |= Integer.lowestOneBit(rest);
      }
    }
    return (short) cells;
  }

  private short findStraightFourPoints(int index) {
    int run = surroundings.runLength(index);
    int cells = 0;
    for (int rest = surroundings.emptyOffsets(index); rest != 0; rest &= rest - 1) {
      int longer = surroundings.withOwnStone(index, firstOffset(rest));
      if (run < 4 && surroundings.runLength(longer) == 4 && countFivePoints(longer) == 2) {
        cells |= Integer.lowestOneBit(rest);
      }
    }
    return (short) cells;
  }

  private int firstOffset(int cells) {
    return Integer.numberOfTrailingZeros(cells) - rule.reach();
  }
}
