package dev.gomoku.ai.engine.search;

/**
 * One node's moves that another thread was searching when their turn came. They are taken up last,
 * by when the table should have their scores.
 */
final class PostponedMoves {
  private static final int CAPACITY = 32;

  private final int[] moves = new int[CAPACITY];
  private final int[] numbers = new int[CAPACITY];
  private final float[] reductions = new float[CAPACITY];
  private int count;
  private int resumed;

  void clear() {
    count = 0;
    resumed = 0;
  }

  boolean hasRoom() {
    return count < CAPACITY;
  }

  /** Puts off the node's move at hand. */
  void add(Node node) {
    moves[count] = node.move;
    numbers[count] = node.moveNumber;
    reductions[count++] = node.reduction;
  }

  /** Makes the earliest one the node's move at hand again, if any is left. */
  boolean resume(Node node) {
    if (resumed == count) {
      return false;
    }
    node.move = moves[resumed];
    node.moveNumber = numbers[resumed];
    node.reduction = reductions[resumed++];
    node.claim = Claims.NONE;
    return true;
  }
}
