package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.core.Cell;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzlesCommandTest {
  private static final String MISSED = "f8a1g8a4h6o1h7o4c14";

  /** Only h8 makes an open four. Where overlines count, f1 wins at once. */
  private static final String SAVED =
      "(;FF[4]GM[4]SZ[15]RU[1]AB[eh][fh][gh][co][do][eo][go][ho]AW[ch][jh]PL[B]"
          + "PUZZLE[1][goal win][moves 2][themes fours][rating 0];B[hh];W[dh];B[ih])";

  @Test
  void aGameThatIsCutShortIsNamedUnderJsonToo() {
    Run run = Run.withInput("(;GM[4]SZ[15];B[hh];W[hh])", "puzzles", "-", "--json");

    assertThat(run.err()).contains("move 2 (h8) is illegal");
  }

  @Test
  void builtInPuzzlesRepeatWithTheirSeed() {
    String[] args = {"puzzles", "--rule", "renju", "--count", "3", "--seed", "7", "--json"};
    List<JsonNode> puzzles = Run.of(args).json();
    assertThat(puzzles).hasSize(3).doesNotHaveDuplicates().isEqualTo(Run.of(args).json());
    assertThat(puzzles.get(0).fieldNames())
        .toIterable()
        .contains("position", "goal", "moves", "solution", "themes", "rating");
    assertThat(Run.of("puzzles", "--id", puzzles.get(0).get("id").asText(), "--json").json())
        .containsExactly(puzzles.get(0));
  }

  @Test
  void foundPuzzlesAreSavedCheckedAndPlayed(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("mine.sgf");
    assertThat(Run.of("puzzles", MISSED, "--count", "1", "--out", file.toString()).status())
        .isZero();
    assertThat(Run.of("puzzles", file.toString(), "--check").out())
        .isEqualTo("1 puzzle checked, 0 with a flaw.\n");
    List<Cell> solution =
        Puzzle.fromRecord(Records.parse(Files.readString(file))).orElseThrow().solution();
    String typed = "f8\nxx\no15\nH8\n" + solution.get(2) + "\n" + solution.get(4) + "\n";
    assertThat(Run.withInput(typed, "puzzles", file.toString(), "--play").out())
        .containsSubsequence("win in 3 moves", "Try help", "Wrong", "Right", "Solved.", "0 of 1");

    Files.writeString(file, Files.readString(file).replace("AB[", "AB[lb][lc][mb][nb]["));
    Run flawed = Run.of("puzzles", file.toString(), "--check");
    assertThat(flawed.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(flawed.out()).contains("1 with a flaw");
  }

  @Test
  void anUnknownIdFails() {
    assertThat(Run.of("puzzles", "--rule", "renju", "--id", "123").status())
        .isEqualTo(ExitStatus.BAD_INPUT);
  }

  @Test
  void savedPuzzlesComeOnceAndOnlyWhereTheyAreSound() {
    String turned = SAVED.replaceAll("\\[([a-o])([a-o])]", "[$2$1]");
    assertThat(Run.withInput(SAVED + turned, "puzzles", "-", "--json").json()).hasSize(1);
    assertThat(Run.withInput(SAVED, "puzzles", "-", "--rule", "standard").status()).isZero();
    Run altered = Run.withInput(SAVED, "puzzles", "-", "--rule", "freestyle");
    assertThat(altered.out()).isEmpty();
    assertThat(altered.err()).contains("has a flaw with this --rule");
  }

  @Test
  void gamesBeforeAPuzzleAreNotReplaced(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("all.sgf"), "(;FF[4]GM[4]SZ[15];B[hh])" + SAVED);
    assertThat(Run.of("puzzles", "--out", file.toString()).status())
        .isEqualTo(ExitStatus.WRONG_USAGE);
  }

  @Test
  void wrongOptionsAreRefused() {
    for (String options :
        List.of(
            "--count 0",
            "--rule caro",
            "--size 19",
            "--theme x",
            "--daily 1.2.",
            "--daily --rating 5",
            "--play --json",
            "- --play")) {
      assertThat(Run.of(("puzzles " + options).split(" ")).status())
          .as(options)
          .isEqualTo(ExitStatus.WRONG_USAGE);
    }
  }
}
