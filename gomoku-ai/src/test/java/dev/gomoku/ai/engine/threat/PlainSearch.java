package dev.gomoku.ai.engine.threat;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.HashMap;
import java.util.Map;

/** An exhaustive search on the core's rules alone, in which a side may always pass. */
public final class PlainSearch {
  private record Question(Board board, Side attacker, int plies) {}

  private final Rules rules;
  private final Map<Question, Boolean> answers = new HashMap<>();

  public PlainSearch(Rules rules) {
    this.rules = rules;
  }

  public boolean winsWithin(Position position, int plies) {
    return wins(position.board(), position.toMove(), plies);
  }

  public boolean losesWithin(Position position, int plies) {
    return loses(position.board(), position.toMove(), plies);
  }

  private boolean wins(Board board, Side attacker, int plies) {
    if (hasFive(board, attacker)) {
      return true;
    }
    if (plies < 3) {
      return false;
    }
    Question question = new Question(board, attacker, plies);
    Boolean answer = answers.get(question);
    if (answer == null) {
      answer =
          (plies > 3 && wins(board, attacker, plies - 2)) || anyMoveWins(board, attacker, plies);
      answers.put(question, answer);
    }
    return answer;
  }

  private boolean anyMoveWins(Board board, Side attacker, int plies) {
    for (Cell cell : board.emptyCells()) {
      if (rules.foulAt(board, cell, attacker).isEmpty()
          && loses(board.with(cell, attacker), attacker.opponent(), plies - 1)) {
        return true;
      }
    }
    return false;
  }

  private boolean loses(Board board, Side defender, int plies) {
    Side attacker = defender.opponent();
    if (!wins(board, attacker, plies - 1) || hasFive(board, defender)) {
      return false;
    }
    for (Cell cell : board.emptyCells()) {
      if (rules.foulAt(board, cell, defender).isEmpty()
          && !wins(board.with(cell, defender), attacker, plies - 1)) {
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
