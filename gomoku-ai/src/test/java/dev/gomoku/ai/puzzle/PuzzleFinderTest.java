package dev.gomoku.ai.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Level;
import dev.gomoku.ai.puzzle.Puzzle.Theme;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Symmetry;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzleFinderTest {
  /** Black could make two threes at h8, and plays elsewhere. */
  private static final String MISSED = "f8 a1 g8 a4 h6 o1 h7 o4 c14";

  @Test
  void aMissedWinIsFoundOnceUnderAnyRules() {
    for (Rules rules : List.of(Rules.standard(), Rules.parse("run=5,white-forbid=double-three"))) {
      Game game = Game.start(rules).play(MISSED);
      PuzzleFinder finder = PuzzleFinder.create(1);
      Puzzle puzzle = finder.find(game).get(0);
      assertThat(puzzle.position()).isEqualTo(game.undo().position());
      assertThat(puzzle.solution()).hasSize(5).startsWith(Cell.parse("h8"));
      assertThat(puzzle.solution().get(1).toString()).as("a block").isIn("e8", "i8", "h5", "h9");
      assertThat(puzzle.themes()).containsExactly(Theme.THREATS, Theme.DOUBLE_THREE, Theme.MISSED);
      assertThat(puzzle.rating()).isBetween(10, Level.of(5).elo());
      assertThat(finder.find(game.transform(Symmetry.ROTATE_90))).isEmpty();
    }
  }

  @Test
  void aTrapCountsTheFiveThatCannotBeBlocked() {
    String trap = "black:f8,g8,h6,h7,c13 white:d12,e11,f10 turn:white";
    Game game = Notation.parseGame(trap, Rules.renju(), BoardSize.DEFAULT);
    Puzzle puzzle = PuzzleFinder.create(1).find(game).get(0);
    assertThat(puzzle.moves()).isEqualTo(2);
    assertThat(puzzle.themes()).containsExactly(Theme.FOURS, Theme.RENJU_TRAP);
    assertThat(puzzle.start().play(Cell.parse("g9")).play(Cell.parse("h8")).status())
        .isEqualTo(PuzzleAttempt.Status.SOLVED);
  }

  @Test
  void aStopEndsTheSearch() {
    assertThat(PuzzleFinder.create(1).find(Game.start(Rules.standard()).play(MISSED), () -> true))
        .isEmpty();
  }
}
