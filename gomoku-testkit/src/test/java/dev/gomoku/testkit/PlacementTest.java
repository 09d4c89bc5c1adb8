package dev.gomoku.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacementTest {
  private static final Game GAME =
      Game.start(Rules.freestyle(), new BoardSize(4, 3)).play("a1 b3 d1");

  @Test
  void gridsAreIndexedByXThenYFromTheBottomLeft() {
    Placement move = Placement.of(GAME, Cell.parse("c2"));

    assertThat(List.of(move.x(), move.y(), move.stone())).containsExactly(2, 1, 2);
    assertThat(move.gridBefore())
        .isDeepEqualTo(new int[][] {{1, 0, 0}, {0, 0, 2}, {0, 0, 0}, {1, 0, 0}});
    assertThat(move.gridAfter())
        .isDeepEqualTo(new int[][] {{1, 0, 0}, {0, 0, 2}, {0, 2, 0}, {1, 0, 0}});
    assertThat(move.earlierMoves()).isEqualTo(GAME.moves());
    assertThat(move)
        .hasToString("a1 b3 d1 c2")
        .isEqualTo(Placement.of(GAME, Cell.of(2, 1)))
        .isNotEqualTo(Placement.of(GAME, Cell.of(2, 2)));
  }

  @Test
  void needsAnEmptyPointInAnUnfinishedGame() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Placement.of(GAME, Cell.parse("a1")))
        .withMessage("a1 is occupied");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Placement.of(GAME, Cell.parse("e1")))
        .withMessageContaining("off the 4x3 board");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Placement.of(GAME.agreeDraw(), Cell.parse("c2")))
        .withMessage("the game is over");
  }
}
