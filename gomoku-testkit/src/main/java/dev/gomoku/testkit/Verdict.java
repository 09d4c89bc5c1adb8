package dev.gomoku.testkit;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.Optional;

/** What the rules say of one stone; the laws compare it across boards that should not differ. */
record Verdict(boolean wins, Optional<Foul> foul) {
  static Verdict of(Rules rules, Board board, Cell cell, Side side) {
    return new Verdict(rules.winsAt(board, cell, side), rules.foulAt(board, cell, side));
  }

  static Verdict of(Placement move) {
    return of(move.before().rules(), move.before().board(), move.cell(), move.side());
  }

  static Verdict byReference(Rules rules, int[][] grid, Cell cell, Side side) {
    ReferenceRules reference = ReferenceRules.of(rules);
    return new Verdict(
        reference.winsAt(grid, cell.x(), cell.y(), side),
        reference.foulAt(grid, cell.x(), cell.y(), side));
  }

  @Override
  public String toString() {
    return (wins ? "a win" : "no win") + " and " + foul.map(Foul::id).orElse("no foul");
  }
}
