package dev.gomoku.ai.solver;

import dev.gomoku.ai.Limits;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Positions to solve. */
final class Problems {
  /** Two open twos that cross at h8: no four yet, and a double-three to be had. */
  static final String CROSSING_TWOS = "black:f8,g8,h6,h7 white:a1,c1,o1,o15 turn:black";

  private Problems() {}

  static Position of(Rules rules, String text) {
    return Notation.parseGame(text, rules, BoardSize.DEFAULT).position();
  }

  static Proof proof(Position position, Solver.Mode mode) {
    return Solver.create().solve(position, mode, Limits.nodes(5_000_000)).proof().orElseThrow();
  }

  /** A small board on which neither side has a four, filled until few cells are empty. */
  static Position small(Rules rules, int emptyCells, Random random) {
    int side = rules.runLength() + 1;
    BoardSize size = new BoardSize(side + random.nextInt(3), side + random.nextInt(3));
    Side attacker = random.nextBoolean() ? Side.BLACK : Side.WHITE;
    List<Cell> cells = new ArrayList<>(size.cells());
    Collections.shuffle(cells, random);
    double share = 0.4 + random.nextDouble() / 2;
    Board board = Board.empty(size);
    for (Cell cell : cells) {
      Side first = random.nextDouble() < share ? attacker : attacker.opponent();
      for (Side owner : List.of(first, first.opponent())) {
        if (board.isEmpty(cell)
            && size.area() - board.stoneCount() > emptyCells
            && isQuiet(rules, board.with(cell, owner), owner)) {
          board = board.with(cell, owner);
        }
      }
    }
    return Position.of(rules, board, attacker);
  }

  private static boolean isQuiet(Rules rules, Board board, Side side) {
    return !rules.hasWon(board, side)
        && board.emptyCells().stream().noneMatch(cell -> rules.winsAt(board, cell, side));
  }

  /** An open board with a patch of stones, in which the side to move has no four to complete. */
  static Position open(Rules rules, Random random) {
    BoardSize size = new BoardSize(9 + random.nextInt(3), 9 + random.nextInt(3));
    Board board = Board.empty(size);
    double blackShare = 0.3 + 0.4 * random.nextDouble();
    for (int tries = 10 + random.nextInt(35); tries > 0; tries--) {
      Cell cell = Cell.of(1 + random.nextInt(8), 1 + random.nextInt(8));
      Side side = random.nextDouble() < blackShare ? Side.BLACK : Side.WHITE;
      if (board.isEmpty(cell) && isQuiet(rules, board.with(cell, side), side)) {
        board = board.with(cell, side);
      }
    }
    return Position.of(rules, board, random.nextBoolean() ? Side.BLACK : Side.WHITE);
  }
}
