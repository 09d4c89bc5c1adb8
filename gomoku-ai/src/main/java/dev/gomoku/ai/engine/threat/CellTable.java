package dev.gomoku.ai.engine.threat;

import dev.gomoku.core.Foul;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * What each {@link Shape} code means for one side. Never changed once made.
 *
 * <p>An entry of {@link #facts} holds, from the low bits up: the position of the cell's counter in
 * a tally (6 bits, so that {@code 1L << facts} counts the cell), its {@link Kind} (4), three flags,
 * and from bit 16 its value. The kind of a cell that may be a foul promises no more than a four, so
 * that no win is ever read from a move that cannot be played.
 */
final class CellTable {
  static final int CODES = 1 << 16;

  /** The cell makes a four or a five. */
  static final int FORCING = 1 << 10;

  /** The cell may be a forbidden double-three, which only {@link FoulDetector} can tell. */
  static final int SUSPECT = 1 << 11;

  /** The cell is a forbidden overline or double-four. */
  static final int FORBIDDEN = 1 << 12;

  private static final int COUNTER_BITS = 10;
  private static final int UNCOUNTED = 60;

  /** Apart, as in WebAssembly each static call would check that it has been initialized. */
  private static final class Made {
    static final ConcurrentMap<Integer, CellTable> BY_FOULS = new ConcurrentHashMap<>();
  }

  final int[] facts = new int[CODES];

  /** For move ordering: the attack in the low half, the defence in the high half. */
  final int[] ordering = new int[CODES];

  private final boolean forbidsDoubleFour;
  private final int weakestSuspectThree;

  static CellTable of(Rules rules, Side side) {
    boolean doubleFour = rules.forbidden(side).contains(Foul.DOUBLE_FOUR);
    // With blocked ends a straight four can sometimes be stopped, so its three is not "open".
    int three = rules.blockedEnds() ? Shape.BLOCKED_THREE : Shape.OPEN_THREE;
    int suspect = rules.forbidden(side).contains(Foul.DOUBLE_THREE) ? three : Shape.COUNT;
    return Made.BY_FOULS.computeIfAbsent(
        doubleFour ? -suspect : suspect, unused -> new CellTable(doubleFour, suspect));
  }

  private CellTable(boolean forbidsDoubleFour, int weakestSuspectThree) {
    this.forbidsDoubleFour = forbidsDoubleFour;
    this.weakestSuspectThree = weakestSuspectThree;
    for (int code = 0; code < CODES; code++) {
      // The order of the directions does not matter, and a smaller code has been filled already.
      int twin = Shape.withFirstRiseSwapped(code);
      if (twin < code) {
        facts[code] = facts[twin];
        ordering[code] = ordering[twin];
      } else if (Shape.in(code, 0) < Shape.COUNT) {
        fill(code);
      }
    }
  }

  private void fill(int code) {
    int kind = Kind.of(code);
    int foul = kind == Kind.FIVE ? 0 : foulFlag(code);
    boolean forcing = kind >= Kind.FOUR || Kind.count(code, Shape.FORBIDDEN, Shape.FORBIDDEN) > 0;
    if (foul != 0) {
      kind = forcing ? Kind.FOUR_PLUS : Math.min(kind, Kind.OPEN_THREE);
    }
    int counter = kind >= Kind.DOUBLE_THREE ? counterOf(kind) : UNCOUNTED;
    int worthwhile = foul == 0 ? code : 0;
    facts[code] =
        counter | kind << 6 | (forcing ? FORCING : 0) | foul | ShapeValues.value(worthwhile) << 16;
    ordering[code] = ShapeValues.attack(code) | ShapeValues.defence(worthwhile) << 16;
  }

  private int foulFlag(int code) {
    if (Kind.count(code, Shape.FORBIDDEN, Shape.FORBIDDEN) > 0
        || (forbidsDoubleFour && Kind.count(code, Shape.FOUR, Shape.OPEN_FOUR) > 1)) {
      return FORBIDDEN;
    }
    return Kind.count(code, weakestSuspectThree, Shape.WIDE_THREE) > 1 ? SUSPECT : 0;
  }

  private static int counterOf(int kind) {
    return (kind - Kind.DOUBLE_THREE) * COUNTER_BITS;
  }

  static int kind(int facts) {
    return facts >>> 6 & 15;
  }

  static int value(int facts) {
    return facts >> 16;
  }

  /** Reads the number of cells of one kind, a double-three or better, from a tally. */
  static int count(long tally, int kind) {
    return (int) (tally >>> counterOf(kind)) & (1 << COUNTER_BITS) - 1;
  }

  /** Tells whether a tally has any cell of this kind or a stronger one. */
  static boolean hasAtLeast(long tally, int kind) {
    return (tally & (1L << UNCOUNTED) - 1) >>> counterOf(kind) != 0;
  }
}
