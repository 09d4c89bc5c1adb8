package dev.gomoku.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Splitter;
import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

class ReferenceRulesTest {
  private static final ReferenceRules RENJU = ReferenceRules.of(Rules.renju());

  @Test
  void aThreeWhoseStraightFourPointAlsoMakesFiveIsNoThree() {
    assertThat(forbiddenAfter("f8 a1 i8 c1 h9 e1 h10 g1 g4 i1 g5 k1 g6 m1 g7 o1 f7 a15 e6 c15"))
        .isEqualTo(Notation.parseMoves("d7 e7 f5 f6 h6 h7"));
  }

  @Test
  void agreesWithOtherProgramsOnCrowdedPositions() throws IOException {
    Path file = Path.of(System.getProperty("gomoku.shared", "shared"), "suites/renju-fouls.tsv");
    Assumptions.assumeTrue(Files.exists(file), () -> file + " is absent");
    List<String> rows = Files.readAllLines(file);
    // A sample will do: the core meets every row, and properties hold the two to each other.
    for (int at = 1; at < rows.size(); at += 5) {
      String row = rows.get(at);
      List<String> columns = Splitter.on('\t').splitToList(row);
      assertThat(Set.copyOf(forbiddenAfter(columns.get(0))))
          .as(row)
          .isEqualTo(Set.copyOf(Notation.parseMoves(columns.get(1))));
    }
  }

  private static List<Cell> forbiddenAfter(String moves) {
    Board board = Game.start(Rules.renju()).play(moves).board();
    int[][] grid = board.toGrid();
    List<Cell> forbidden =
        board.emptyCells().stream()
            .filter(cell -> RENJU.foulAt(grid, cell.x(), cell.y(), Side.BLACK).isPresent())
            .toList();
    assertThat(grid).as("the caller's grid").isDeepEqualTo(board.toGrid());
    return forbidden;
  }

  @Test
  void refusesWhatIsNoBoard() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RENJU.winsAt(new int[5][4], 0, 4, Side.BLACK))
        .withMessage("x=0, y=4 is off the 5x4 grid");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RENJU.winningCells(new int[0][], Side.BLACK))
        .withMessageContaining("3 to 26");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> RENJU.foulAt(new int[][] {{0, 0, 0}, {0, 0}, {0, 0, 0}}, 0, 0, Side.BLACK))
        .withMessageContaining("differ in length");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> RENJU.foulAt(new int[][] {{0, 0, 0}, {0, -1, 0}, {0, 0, 0}}, 0, 0, Side.BLACK))
        .withMessage("a grid holds 0, 1 and 2, not -1");
  }
}
