package dev.gomoku.demo.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Side;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardMarksTest {
  @Test
  void aLinesNumbersEndBeforeAPointWithAWinChance() {
    Line best = line("h8 i9 j10 g7 f6");

    assertThat(BoardMarks.numbered(best, List.of(best, line("g7 a1"))))
        .hasToString("[h8, i9, j10]");
    assertThat(BoardMarks.numbered(best, List.of(best))).isEqualTo(best.moves());
  }

  private static Line line(String moves) {
    return Line.of(Notation.parseMoves(moves), Score.winIn(Side.BLACK, 1));
  }
}
