package dev.gomoku.ai.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import dev.gomoku.ai.Limits;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Composed Renju puzzles: a sample, or all of them with {@code -Dgomoku.solver.all=true}. */
class SharedPuzzlesTest {
  private static final boolean ALL = Boolean.getBoolean("gomoku.solver.all");

  private static List<Position> puzzles(String name, int step) throws IOException {
    Path file =
        Path.of(System.getProperty("gomoku.shared", "../../shared"), "data/positions", name);
    assumeTrue(Files.exists(file), () -> "skipped: there is no " + file);
    List<List<String>> rows =
        Files.readAllLines(file).stream().map(Splitter.on('\t')::splitToList).toList();
    int black = rows.get(0).indexOf("black");
    List<Position> puzzles = new ArrayList<>();
    for (int i = 1; i < rows.size(); i += ALL ? 1 : step) {
      Object[] fields = rows.get(i).subList(black, black + 3).toArray();
      puzzles.add(Problems.of(Rules.renju(), "black:%s white:%s turn:%s".formatted(fields)));
    }
    return puzzles;
  }

  private static double shareProved(List<Position> puzzles, Solver.Mode mode, long nodes) {
    Solver solver = Solver.create();
    int proved = 0;
    for (Position puzzle : puzzles) {
      Solution solution = solver.solve(puzzle, mode, Limits.nodes(nodes));
      if (solution.result() == Solution.Result.WIN) {
        ExhaustiveTest.assertHolds(solution);
        proved++;
      }
    }
    return (double) proved / puzzles.size();
  }

  @Test
  void winsByFours() throws IOException {
    assertThat(shareProved(puzzles("renju-vcf.tsv", 5), Solver.Mode.VCF, 20_000_000)).isOne();
  }

  @Test
  void winsInThree() throws IOException {
    assertThat(shareProved(puzzles("renju-win-in-3.tsv", 320), Solver.Mode.VCT, 500_000))
        .isGreaterThan(0.9);
  }

  @Test
  void winsByThreats() throws IOException {
    assertThat(shareProved(puzzles("renju-vct.tsv", 150), Solver.Mode.VCT, ALL ? 100_000 : 50_000))
        .isGreaterThan(0.4);
  }
}
