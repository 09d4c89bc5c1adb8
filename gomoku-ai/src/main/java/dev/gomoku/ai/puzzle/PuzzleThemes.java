package dev.gomoku.ai.puzzle;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.engine.threat.FivePoints;
import dev.gomoku.ai.puzzle.Puzzle.Theme;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Names what a winning line shows. */
final class PuzzleThemes {
  private final Set<Theme> themes = EnumSet.noneOf(Theme.class);
  private int plainBlocks;

  /** The line is the winner's and the loser's moves, from a position with the winner to move. */
  PuzzleThemes(Position start, List<Cell> line) {
    Side attacker = start.toMove();
    BoardView view = BoardView.of(start);
    for (Cell cell : start.board().emptyCells()) {
      if (view.threatAt(cell, attacker.opponent()) == Threat.OPEN_FOUR) {
        themes.add(Theme.UNDER_THREAT);
      }
    }
    Position position = start;
    for (Cell move : line) {
      Position next = position.play(move);
      if (position.toMove() == attacker && !next.isOver()) {
        noteAttack(position, move, next);
      }
      position = next;
    }
    if (!themes.contains(Theme.THREATS)) {
      themes.add(Theme.FOURS);
    }
  }

  Set<Theme> themes() {
    return themes;
  }

  /** Counts the winner's moves that do nothing but block a four. */
  int plainBlocks() {
    return plainBlocks;
  }

  private void noteAttack(Position before, Cell move, Position after) {
    Threat made = BoardView.of(before).threatAt(move, before.toMove());
    List<Cell> fives = FivePoints.of(after, before.toMove());
    boolean blocks = !FivePoints.of(before, after.toMove()).isEmpty();
    if (blocks && !made.isAtLeast(Threat.OPEN_THREE)) {
      plainBlocks++;
    }
    note(Theme.COUNTER_FOUR, blocks);
    note(Theme.THREATS, fives.isEmpty());
    note(Theme.QUIET_MOVE, !blocks && !made.isAtLeast(Threat.OPEN_THREE));
    note(Theme.FOUR_THREE, made == Threat.FOUR_THREE);
    note(Theme.DOUBLE_THREE, made == Threat.DOUBLE_THREE);
    note(Theme.DOUBLE_FOUR, made == Threat.OPEN_FOUR && !isStraightFour(fives, before.rules()));
    note(Theme.RENJU_TRAP, fives.size() == 1 && !after.isLegal(fives.get(0)));
  }

  private void note(Theme theme, boolean applies) {
    if (applies) {
      themes.add(theme);
    }
  }

  /** Its two five points lie in one line, with the whole four between them. */
  private static boolean isStraightFour(List<Cell> fives, Rules rules) {
    if (fives.size() != 2) {
      return fives.size() < 2;
    }
    int across = Math.abs(fives.get(0).x() - fives.get(1).x());
    int up = Math.abs(fives.get(0).y() - fives.get(1).y());
    return Math.max(across, up) == rules.runLength() && (across == up || across * up == 0);
  }
}
