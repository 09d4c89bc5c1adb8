package dev.gomoku.ai.engine.threat;

/**
 * What a cell's shapes are worth. Each figure adds up its four lines and a product for each pair of
 * them, since shapes that cross are what wins. The numbers are set by judgement, not fitted.
 */
final class ShapeValues {
  // By shape: dead, ones (2), blocked two, open twos (3), threes (3), fours (2), five, forbidden.
  private static final int[] LINE_VALUE = {0, 0, 0, 0, 1, 2, 2, 3, 20, 24, 48, 140, 28, 0};
  private static final int[] CROSSING_VALUE = {0, 0, 0, 1, 3, 3, 4, 4, 9, 10, 11, 4, 0, 0};
  private static final int CROSSING_VALUE_DIVISOR = 2;

  private static final int[] LINE_ATTACK = {0, 1, 3, 6, 18, 22, 26, 24, 62, 76, 40, 900, 0, 0};
  private static final int[] LINE_DEFENCE = {0, 1, 2, 4, 10, 13, 16, 14, 36, 48, 34, 110, 0, 0};
  private static final int[] CROSSING_ORDER = {0, 0, 0, 1, 3, 3, 4, 4, 8, 9, 10, 6, 0, 0};
  private static final int MAKES_FIVE = 16_000;
  private static final int BLOCKS_FIVE = 8_000;

  private ShapeValues() {}

  /** What it adds to a side's position to have such a cell. */
  static int value(int code) {
    return lines(code, LINE_VALUE) + crossings(code, CROSSING_VALUE) / CROSSING_VALUE_DIVISOR;
  }

  /** How promising it is to play such a cell. */
  static int attack(int code) {
    return Kind.of(code) == Kind.FIVE
        ? MAKES_FIVE
        : lines(code, LINE_ATTACK) + 2 * crossings(code, CROSSING_ORDER);
  }

  /** How promising it is to take such a cell from the opponent. */
  static int defence(int code) {
    return Kind.of(code) == Kind.FIVE
        ? BLOCKS_FIVE
        : lines(code, LINE_DEFENCE) + crossings(code, CROSSING_ORDER);
  }

  private static int lines(int code, int[] byShape) {
    int sum = 0;
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      sum += byShape[Shape.in(code, direction)];
    }
    return sum;
  }

  private static int crossings(int code, int[] byShape) {
    int sum = 0;
    int earlier = 0;
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int weight = byShape[Shape.in(code, direction)];
      sum += earlier * weight;
      earlier += weight;
    }
    return sum;
  }
}
