package dev.gomoku.ai.engine.search;

import dev.gomoku.ai.engine.threat.Grid;
import java.util.Arrays;

/** What the search keeps about the node that it is in at one ply. Made once, and used again. */
final class Node {
  /** The longest line of the main search. */
  static final int MAX_PLY = 120;

  final int ply;
  final MovePicker moves;
  final PostponedMoves postponed = new PostponedMoves();

  /** The evaluation's own score, unless the node faces a four. */
  int evaluation;

  /** The score that the search goes by, which is corrected. */
  int staticScore;

  /** What the margin of futility is multiplied by. */
  float doubtFactor;

  boolean improving;
  boolean facesFour;
  boolean facesThree;

  /** The move that a test for a singular move leaves out. */
  int skippedMove = Grid.NO_CELL;

  /** How many moves have been picked, including the postponed ones. */
  int picked;

  // The move at hand.
  int move;
  int moveNumber;
  float reduction;
  int claim;

  int bestMove;

  private final short[] line;
  private int lineLength;

  Node(int ply, MovePicker moves) {
    this.ply = ply;
    this.moves = moves;
    this.line = new short[MAX_PLY + 1 - ply];
  }

  void startMoves(int hashMove, int leastPromise) {
    moves.start(hashMove, leastPromise);
    postponed.clear();
    picked = 0;
  }

  void clearLine() {
    lineLength = 0;
  }

  void setLine(int move, Node child) {
    line[0] = (short) move;
    System.arraycopy(child.line, 0, line, 1, child.lineLength);
    lineLength = child.lineLength + 1;
  }

  /** The best line from this node, behind the move that led to it. */
  int[] lineAfter(int move) {
    int[] whole = new int[lineLength + 1];
    Arrays.setAll(whole, i -> i == 0 ? move : line[i - 1]);
    return whole;
  }
}
