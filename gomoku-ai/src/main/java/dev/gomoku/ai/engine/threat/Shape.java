package dev.gomoku.ai.engine.threat;

/**
 * What a stone on an empty cell would make along one line, weakest first.
 *
 * <p>Each shape is defined by what one more stone can make of it, so the names fit any run length:
 * a five is whatever wins, and a four is one stone short of it. A <i>code</i> holds a cell's four
 * shapes for one side, four bits a direction.
 */
public final class Shape {
  public static final int DEAD = 0;
  public static final int BLOCKED_ONE = 1;
  public static final int OPEN_ONE = 2;
  public static final int BLOCKED_TWO = 3;
  public static final int OPEN_TWO = 4;

  /** Three points make it an open three. */
  public static final int WIDE_TWO = 5;

  /** Four points make it an open three. */
  public static final int WIDEST_TWO = 6;

  public static final int BLOCKED_THREE = 7;
  public static final int OPEN_THREE = 8;

  /** Two points make it an open four. */
  public static final int WIDE_THREE = 9;

  public static final int FOUR = 10;

  /** A four that no single reply stops. */
  public static final int OPEN_FOUR = 11;

  public static final int FIVE = 12;

  /** An overline or two fours in one line, where the rules forbid that. */
  public static final int FORBIDDEN = 13;

  public static final int COUNT = 14;

  private Shape() {}

  /** Returns one direction's shape from a code. */
  public static int in(int code, int direction) {
    return code >>> (4 * direction) & 15;
  }

  /** Returns a smaller code with the same four shapes, or the code itself if there is none. */
  public static int withFirstRiseSwapped(int code) {
    for (int shift = 0; shift < 12; shift += 4) {
      int low = code >>> shift & 15;
      int high = code >>> (shift + 4) & 15;
      if (high > low) {
        return code ^ ((low ^ high) * 0x11) << shift;
      }
    }
    return code;
  }

  public static boolean isOpenThree(int shape) {
    return shape == OPEN_THREE || shape == WIDE_THREE;
  }

  public static boolean isFour(int shape) {
    return shape == FOUR || shape == OPEN_FOUR;
  }
}
