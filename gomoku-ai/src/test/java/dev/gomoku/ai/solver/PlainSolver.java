package dev.gomoku.ai.solver;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.HashMap;
import java.util.Map;

/** The definitions of the kinds of win, tried on every cell with the core's rules alone. */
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
  private final Map<Question, Boolean> answers;

  PlainSolver(Position start) {
    this(start, new HashMap<>());
  }

  /** Returns a solver of a later position of the same attacker, which shares what is known. */
  PlainSolver from(Position later) {
    return new PlainSolver(later, answers);
  }

  private PlainSolver(Position start, Map<Question, Boolean> answers) {
    this.answers = answers;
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

  /** Tells whether a legal move starts a win of at most so many plies. */
  boolean winsWithin(Cell move, Solver.Mode mode, int plies) {
    return rules.winsAt(start.board(), move, attacker)
        || (plies > 1
            && everyDefenceLoses(start.board().with(move, attacker), mode, plies / 2 - 1));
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
        switch (mode) {
          case VCF -> hasFive(board, attacker);
          case VCT -> wins(board, Solver.Mode.VCF, movesLeft);
          case QUIET, ANY -> wins(board, mode, movesLeft);
        };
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
