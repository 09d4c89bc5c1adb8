package dev.gomoku.ai.puzzle;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.List;
import java.util.Optional;

/** A position that may make a puzzle, with as much of its solution as is known. */
record PuzzleDraft(Position position, Puzzle.Goal goal, int moves, List<Cell> line) {
  Cell firstMove() {
    return line.get(0);
  }

  /** Tells whether this is an earlier or a later stage of a puzzle from the same game. */
  boolean repeats(Puzzle puzzle) {
    Side player = position.toMove();
    boolean wasPlayed = puzzle.position().board().stoneAt(firstMove()).equals(Optional.of(player));
    return goal == puzzle.goal()
        && player == puzzle.position().toMove()
        && (puzzle.solution().contains(firstMove()) || (goal == Puzzle.Goal.WIN && wasPlayed));
  }
}
