package dev.gomoku.ai.solver;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.HashMap;
import java.util.Map;

/** The definitions of the two kinds of win, tried on every cell with the core's rules alone. */
final class PlainSolver {
  private static final int ANY_LENGTH = -1;
  private static final int MOST_QUESTIONS = 3000;

  /** The position would take too long. */
  static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private record Question(Board board, Solver.Mode mode, int movesLeft) {}

  private final Position start;
  private final Rules rules;
  private final Side attacker;
  private final Side defender;
  private final Map<Question, Boolean> answers = new HashMap<>();

  PlainSolver(Position start) {
    this.start = start;
    this.rules = start.rules();
    this.attacker = start.toMove();
    this.defender = attacker.opponent();
  }

  boolean wins(Solver.Mode mode) {
    return wins(start.board(), mode, ANY_LENGTH);
  }

  boolean winsWithin(Solver.Mode mode, int plies) {
    return wins(start.board(), mode, plies / 2);
  }

  /** For a position that is won: the plies up to and including the five. */
  int fewestPlies(Solver.Mode mode) {
    int moves = 0;
    while (!wins(start.board(), mode, moves)) {
      moves++;
    }
    return 2 * moves + 1;
  }

  private boolean wins(Board board, Solver.Mode mode, int movesLeft) {
    if (hasFive(board, attacker)) {
      return true;
    }
    if (movesLeft == 0) {
      return false;
    }
    Question question = new Question(board, mode, movesLeft);
    Boolean answer = answers.get(question);
    if (answer == null) {
      if (mode == Solver.Mode.VCT && movesLeft == ANY_LENGTH && answers.size() > MOST_QUESTIONS) {
        throw new TooLarge();
      }
      answer =
          (mode == Solver.Mode.VCT && wins(board, Solver.Mode.VCF, movesLeft))
              || anyMoveWins(board, mode, Math.max(ANY_LENGTH, movesLeft - 1));
      answers.put(question, answer);
    }
    return answer;
  }

  private boolean anyMoveWins(Board board, Solver.Mode mode, int movesLeft) {
    for (Cell cell : board.emptyCells()) {
      if (rules.foulAt(board, cell, attacker).isEmpty()
          && everyDefenceLoses(board.with(cell, attacker), mode, movesLeft)) {
        return true;
      }
    }
    return false;
  }

  private boolean everyDefenceLoses(Board board, Solver.Mode mode, int movesLeft) {
    boolean threatens =
        mode == Solver.Mode.VCF
            ? hasFive(board, attacker)
            : wins(board, Solver.Mode.VCF, movesLeft);
    if (!threatens || hasFive(board, defender)) {
      return false;
    }
    for (Cell cell : board.emptyCells()) {
      if (rules.foulAt(board, cell, defender).isEmpty()
          && !wins(board.with(cell, defender), mode, movesLeft)) {
        return false;
      }
    }
    return true;
  }

  private boolean hasFive(Board board, Side side) {
    for (Cell cell : board.emptyCells()) {
      if (rules.winsAt(board, cell, side)) {
        return true;
      }
    }
    return false;
  }
}
