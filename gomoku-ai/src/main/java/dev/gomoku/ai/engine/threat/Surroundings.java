package dev.gomoku.ai.engine.threat;

/**
 * The cells on both sides of a stone in one line, as one side sees them, packed into a table index.
 *
 * <p>The index is two halves, the one behind the stone above the one ahead. A half has a bit for
 * each cell up to the first obstacle, nearest first and set for an own stone; then a marker bit;
 * and, at the top, a flag if the obstacle is an enemy stone and the rules care. An <i>offset</i> is
 * a signed distance from the stone.
 */
final class Surroundings {
  private final int reach;
  private final int halfBits;
  private final int enemyFlag;
  private final boolean blockedEnds;

  Surroundings(LineRule rule) {
    this.reach = rule.reach();
    this.halfBits = reach + 2;
    this.enemyFlag = 1 << (reach + 1);
    this.blockedEnds = rule.blockedEnds();
  }

  int indexCount() {
    return 1 << (2 * halfBits);
  }

  boolean isValid(int index) {
    return cells(behind(index)) != 0 && cells(ahead(index)) != 0;
  }

  /** Returns the part of the index that {@code reach} cells of a {@link Lines} word give. */
  int indexOfHalf(int window, int side, boolean isBehind) {
    int half = 0;
    int free = 0;
    for (; free < reach; free++) {
      int content = window >>> (2 * (isBehind ? reach - 1 - free : free)) & 3;
      if (content == Lines.stoneOf(side)) {
        half |= 1 << free;
      } else if (content != Lines.EMPTY) {
        half |= blockedEnds && content != Lines.WALL ? enemyFlag : 0;
        break;
      }
    }
    return (half | 1 << free) << (isBehind ? halfBits : 0);
  }

  /** Returns bit {@code reach + offset} for every empty cell short of an obstacle. */
  int emptyOffsets(int index) {
    int ahead = emptyCells(ahead(index)) << (reach + 1);
    return ahead | Integer.reverse(emptyCells(behind(index))) >>> (Integer.SIZE - reach);
  }

  int withOwnStone(int index, int offset) {
    return index | (offset > 0 ? 1 << (offset - 1) : 1 << (halfBits - offset - 1));
  }

  int withEnemyStone(int index, int offset) {
    return offset > 0
        ? behind(index) << halfBits | cutAt(ahead(index), offset)
        : cutAt(behind(index), -offset) << halfBits | ahead(index);
  }

  /** Whether a line can have this index: an enemy stone is flagged only if the rules care. */
  boolean occurs(int index) {
    return isValid(index) && (blockedEnds || ((behind(index) | ahead(index)) & enemyFlag) == 0);
  }

  /** One half of an index without its flag, as if the line ended after so many cells. */
  int nearest(int index, boolean isBehind, int cells) {
    int half = cells(isBehind ? behind(index) : ahead(index));
    return half >>> cells == 0 ? half : (half & (1 << cells) - 1) | 1 << cells;
  }

  /** The length of the run through the stone. */
  int runLength(int index) {
    return runIn(behind(index)) + 1 + runIn(ahead(index));
  }

  /** Whether that run has an enemy stone directly at both ends, under rules that care. */
  boolean isShutIn(int index) {
    return endsAtEnemy(behind(index)) && endsAtEnemy(ahead(index));
  }

  private int cutAt(int half, int distance) {
    int marker = 1 << (distance - 1);
    return (half & marker - 1) | marker | (blockedEnds ? enemyFlag : 0);
  }

  private boolean endsAtEnemy(int half) {
    return (half & enemyFlag) != 0 && emptyCells(half) == 0;
  }

  private int runIn(int half) {
    return Integer.numberOfTrailingZeros(emptyCells(half) | marker(half));
  }

  private int emptyCells(int half) {
    return ~half & marker(half) - 1;
  }

  private int marker(int half) {
    return Integer.highestOneBit(cells(half));
  }

  private int cells(int half) {
    return half & enemyFlag - 1;
  }

  private int behind(int index) {
    return index >>> halfBits;
  }

  private int ahead(int index) {
    return index & (1 << halfBits) - 1;
  }
}
