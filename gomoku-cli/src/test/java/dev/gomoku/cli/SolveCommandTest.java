package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gomoku.cli.output.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
  private static final String TWOS = "black:f8,g8,h6,h7 white:a1 turn:black";
  private static final String QUIET = "h8f8i9i7j8k7";
  private static final String TRAP = "black:f8,g8,h6,h7,c13 white:d12,e11,f10 turn:white";

  @Test
  void theThreeAnswersAreKeptApart() {
    JsonNode win = Run.of("solve", TWOS, "--shortest", "--json").json().get(0);
    assertThat(win.get("result").asText()).isEqualTo("win");
    assertThat(win.get("line")).hasSize(5);
    assertThat(win.get("line").get(0).asText()).isEqualTo("h8");
    assertThat(win.get("shortest").asBoolean()).isTrue();
    assertThat(win.get("millis").isIntegralNumber()).isTrue();

    JsonNode none = Run.of("solve", TWOS, "--mode", "vcf", "--json").json().get(0);
    assertThat(none.get("result").asText()).isEqualTo("none");
    assertThat(none.get("line")).isEmpty();

    JsonNode unknown = Run.of("solve", TWOS, "--nodes", "5", "--json").json().get(0);
    assertThat(unknown.get("result").asText()).isEqualTo("unknown");
    assertThat(unknown.get("nodes").asInt()).isEqualTo(5);
  }

  @Test
  void theTextSaysHowTheLineEnds() {
    assertThat(Run.of("solve", TRAP, "--rule", "renju", "--mode", "vcf").out())
        .contains("White wins by continuous fours: g9, which Black may not block\n");
    assertThat(Run.of("solve", TRAP, "--mode", "vcf").out())
        .contains("White has no win by continuous fours.\n");
    assertThat(Run.of("solve", TWOS, "--depth", "3").out()).contains("within that depth");
    assertThat(Run.of("solve", TWOS, "--nodes", "3").out()).contains("Unknown: a limit");
  }

  @Test
  void aWinMayStartQuietlyUnlessThreatsAreAskedFor() {
    assertThat(Run.of("solve", QUIET, "--depth", "11", "--nodes", "1000000", "--shortest").out())
        .contains(
            "Black wins by threats and quiet moves",
            "That is 6 moves",
            "No win by continuous threats is shorter");
    JsonNode none =
        Run.of("solve", QUIET, "--depth", "11", "--mode", "vct", "--json").json().get(0);
    assertThat(none.get("result").asText()).isEqualTo("unknown");
    assertThat(none.get("noneWithinDepth").asBoolean()).isTrue();
  }

  @Test
  void aFinishedGameIsBadInputAndTheRestGoOn() {
    Run run = Run.withInput("d8 d10 e8 e10 f8 f10 g8 g10 h8\n" + TWOS, "solve", "-", "--json");
    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.json().get(0).get("error").asText()).contains("the game is over");
    assertThat(run.json().get(1).get("result").asText()).isEqualTo("win");
  }

  @Test
  void savedProofsAreCheckedLater(@TempDir Path folder) {
    String file = folder.resolve("proofs.sgf").toString();
    assertThat(
            Run.of("solve", "h8 a1 i8 c1 j8 e1", "h8", TRAP, "--rule", "renju", "--proof", file)
                .status())
        .isZero();
    Run check = Run.of("solve", "--check", file, "--json");
    assertThat(check.status()).isZero();
    assertThat(check.json().stream().map(answer -> answer.get("side").asText()))
        .containsExactly("black", "white");
  }

  @Test
  void aPrintedProofFailsUnderRulesThatAllowTheBlock() {
    JsonNode answer = Run.of("solve", TRAP, "--rule", "renju", "--json", "--proof").json().get(0);
    String sgf = answer.get("proof").asText();
    assertThat(Run.withInput(sgf, "solve", "--check", "-").out()).contains("The proof holds");
    Run run = Run.withInput(sgf, "solve", "--check", "-", "--rule", "standard");
    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.err()).contains("the proof fails at g9 h8");
  }

  @Test
  void noFileIsLostToTheProofs(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("puzzles.txt"), TWOS);
    assertThat(Run.of("solve", file.toString(), "--proof", file.toString()).status())
        .isEqualTo(ExitStatus.WRONG_USAGE);
    Path proofs = folder.resolve("proofs.sgf");
    assertThat(Run.of("solve", "h8", "--proof", proofs.toString()).err()).contains("not written");
    assertThat(proofs).doesNotExist();
    assertThat(file).hasContent(TWOS);
  }

  @Test
  void wrongOptionsAreRefused() {
    for (String option : List.of("--mode=vcx", "--nodes=0", "--depth=0", "--hash=x", "--time=1")) {
      assertThat(Run.of("solve", TWOS, option).status()).isEqualTo(ExitStatus.WRONG_USAGE);
    }
    assertThat(Run.of("solve", TWOS, "--check", "--shortest").status())
        .isEqualTo(ExitStatus.WRONG_USAGE);
  }
}
