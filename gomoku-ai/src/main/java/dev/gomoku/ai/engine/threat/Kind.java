package dev.gomoku.ai.engine.threat;

/** What a stone on an empty cell would make in its four lines together, weakest first. */
public final class Kind {
  public static final int NONE = 0;
  public static final int OPEN_TWO = 1;
  public static final int BLOCKED_THREE = 2;
  public static final int OPEN_THREE = 3;
  public static final int DOUBLE_THREE = 4;
  public static final int FOUR = 5;

  /** A four, and in another line something that later fours can build on. */
  public static final int FOUR_PLUS = 6;

  public static final int FOUR_THREE = 7;

  /** An open four or two fours: no reply stops the five. */
  public static final int OPEN_FOUR = 8;

  public static final int FIVE = 9;

  private Kind() {}

  /** Returns the kind of a {@link Shape} code, whether or not the move is permitted. */
  public static int of(int code) {
    if (count(code, Shape.FIVE, Shape.FIVE) > 0) {
      return FIVE;
    }
    int fours = count(code, Shape.FOUR, Shape.OPEN_FOUR);
    if (fours > 1 || count(code, Shape.OPEN_FOUR, Shape.OPEN_FOUR) > 0) {
      return OPEN_FOUR;
    }
    int threes = count(code, Shape.OPEN_THREE, Shape.WIDE_THREE);
    boolean hasLesser = count(code, Shape.OPEN_TWO, Shape.BLOCKED_THREE) > 0;
    if (fours > 0) {
      return threes > 0 ? FOUR_THREE : hasLesser ? FOUR_PLUS : FOUR;
    }
    if (threes > 0) {
      return threes > 1 ? DOUBLE_THREE : OPEN_THREE;
    }
    if (count(code, Shape.BLOCKED_THREE, Shape.BLOCKED_THREE) > 0) {
      return BLOCKED_THREE;
    }
    return hasLesser ? OPEN_TWO : NONE;
  }

  /** Counts the directions whose shape lies in a range. */
  public static int count(int code, int weakest, int strongest) {
    int count = 0;
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int shape = Shape.in(code, direction);
      count += shape >= weakest && shape <= strongest ? 1 : 0;
    }
    return count;
  }
}
