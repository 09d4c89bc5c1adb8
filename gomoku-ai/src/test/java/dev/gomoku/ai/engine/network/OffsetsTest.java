package dev.gomoku.ai.engine.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stored weights depend on these numbers. */
class OffsetsTest {
  private static final Grid GRID = Grid.of(new BoardSize(26, 26));
  private static final Offsets OFFSETS = new Offsets(GRID);

  @ParameterizedTest
  @CsvSource({"h8,h9,1", "h8,g8,1", "h8,g9,2", "h8,j7,4", "h8,g6,4", "z1,a2,22", "a1,z26,27"})
  void countsByTheLongerDistanceAndThenTheShorter(String move, String cell, int number) {
    int from = GRID.indexOf(Cell.parse(move));
    int to = GRID.indexOf(Cell.parse(cell));

    assertThat(OFFSETS.of(from, to)).isEqualTo(number);
    assertThat(OFFSETS.of(to, from)).isEqualTo(number);
  }

  @Test
  void everyCellIsAlikeFromNoMove() {
    assertThat(IntStream.range(0, GRID.area()).map(cell -> OFFSETS.of(Grid.NO_CELL, cell)))
        .containsOnly(0);
  }
}
