package dev.gomoku.ai.engine.threat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrapsTest {
  // White has h12 and i12, and g12 would be a double-three for Black.
  private static final String MOVES = "g9 f10 f9 i12 j13 h9 i10 h10 g11 h12 h11";

  @Test
  void aThreeInLineWithAForbiddenPointIsATrap() {
    assertThat(trapsAfterMoves(Rules.renju()))
        .contains("f12", "j12")
        .doesNotContain("g12", "h8", "a1");
  }

  @Test
  void thereIsNoneWithoutFouls() {
    assertThat(trapsAfterMoves(Rules.freestyle())).isEmpty();
  }

  private static List<String> trapsAfterMoves(Rules rules) {
    Game game = Game.start(rules).play(MOVES);
    ThreatBoard board = new ThreatBoard(game.position(), 1);
    return game.board().emptyCells().stream()
        .filter(cell -> Traps.isSetAt(board, board.grid().indexOf(cell)))
        .map(Cell::toString)
        .toList();
  }
}
