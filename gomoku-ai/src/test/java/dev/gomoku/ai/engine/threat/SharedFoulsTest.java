package dev.gomoku.ai.engine.threat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The search's board on Renju positions that other programs have judged. */
class SharedFoulsTest {
  private static List<List<String>> rows(String name) throws IOException {
    Path file = Path.of(System.getProperty("gomoku.shared", "../../shared"), name);
    assumeTrue(Files.exists(file), () -> "skipped: there is no " + file);
    return Files.readAllLines(file).stream().skip(1).map(Splitter.on('\t')::splitToList).toList();
  }

  @Test
  void findsEveryForbiddenPointAfterPlayingTheMoves() throws IOException {
    List<List<String>> rows = rows("suites/renju-fouls.tsv");
    assertThat(rows).hasSize(2000);
    for (List<String> row : rows) {
      ThreatBoard board = new ThreatBoard(Position.start(Rules.renju()), 225);
      Grid grid = board.grid();
      for (Move move : Notation.parseMoves(row.get(0))) {
        board.make(grid.indexOf((Cell) move));
      }
      List<Move> forbidden =
          BoardSize.DEFAULT.cells().stream()
              .filter(cell -> board.isEmpty(grid.indexOf(cell)))
              .filter(cell -> board.isForbidden(grid.indexOf(cell), ThreatBoard.BLACK))
              .map(Move.class::cast)
              .toList();
      assertThat(forbidden)
          .as(row.get(0))
          .containsExactlyInAnyOrderElementsOf(Notation.parseMoves(row.get(1)));
    }
  }

  @Test
  void judgesEverySetUpMove() throws IOException {
    List<List<String>> rows = rows("data/positions/renju-fouls.tsv");
    assertThat(rows).hasSize(62);
    for (List<String> row : rows) {
      String setUp = "black:" + row.get(1) + " white:" + row.get(2) + " turn:black";
      ThreatBoard board =
          new ThreatBoard(
              Notation.parseGame(setUp, Rules.renju(), BoardSize.DEFAULT).position(), 0);
      assertThat(board.isForbidden(board.grid().indexOf(Cell.parse(row.get(3))), ThreatBoard.BLACK))
          .as("%s", row)
          .isEqualTo(!row.get(4).equals("legal"));
    }
  }
}
