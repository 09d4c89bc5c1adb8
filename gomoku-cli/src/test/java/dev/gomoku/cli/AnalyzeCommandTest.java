package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalyzeCommandTest {
  private static final String BOTH_HAVE_FOUR = "h8 h9 i8 i9 j8 j9 k8 k9";

  @Test
  void takesAWinAndSaysWhoseItIs() {
    JsonNode answer = Run.of("analyze", "--json", BOTH_HAVE_FOUR).json().get(0);

    assertThat(answer.get("move").asText()).isIn("g8", "l8");
    assertThat(answer.at("/score/side").asText()).isEqualTo("black");
    assertThat(answer.at("/score/winIn").asInt()).isEqualTo(1);
    assertThat(answer.at("/lines/0/moves/0")).isEqualTo(answer.get("move"));
    assertThat(List.of("depth", "nodes", "millis")).allMatch(name -> answer.get(name).isNumber());
  }

  @Test
  void leavesOutExcludedCells() {
    assertThat(Run.of("analyze", "--depth=2", "--exclude=a1,g8", BOTH_HAVE_FOUR).out())
        .contains("Best move: l8", "Black wins in 1");
    assertThat(Run.of("analyze", "--depth=2", "--exclude=l8", BOTH_HAVE_FOUR).out())
        .contains("Best move: g8");
  }

  @Test
  void ranksSeveralMoves() {
    JsonNode answer = Run.of("analyze", "--json", "--depth=3", "--lines=3", "h8i9h9").json().get(0);

    assertThat(answer.get("depth").asInt()).isEqualTo(3);
    assertThat(answer.get("lines"))
        .extracting(line -> line.get("move"))
        .hasSize(3)
        .doesNotHaveDuplicates();
  }

  @Test
  void anAnswerDoesNotDependOnEarlierInputs() {
    List<JsonNode> answers =
        Run.of("analyze", "--json", "--nodes=5000", "--hash=1MB", "h8i9h9", "h8i9", "h8i9h9")
            .json();

    assertThat(answers.get(2).get("lines")).isEqualTo(answers.get(0).get("lines"));
    assertThat(answers.get(2).get("nodes")).isEqualTo(answers.get(0).get("nodes"));
    assertThat(answers.get(0).get("nodes").asLong()).isBetween(1L, 5000L);
  }

  @Test
  void aFinishedGameIsBadInputAndTheRestGoOn() {
    Run run = Run.of("analyze", "--json", "--depth=1", BOTH_HAVE_FOUR + " l8", "h8");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().get(0).get("error").asText()).startsWith("the game is over: Black wins");
    assertThat(run.json().get(1).has("move")).isTrue();
  }

  @Test
  void showsProgressOnATerminalOnly() {
    assertThat(Run.onTerminal("analyze", "--depth=3", "h8i9").err())
        .contains("depth 3")
        .endsWith("\r\u001b[K");
    assertThat(Run.of("analyze", "--depth=3", "h8i9").err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "--time=200, 200ms",
    "--nodes=0, --nodes must be at least 1",
    "--depth=-1, --depth must be at least 1",
    "--lines=0, lines",
    "--exclude=pass, --exclude",
    "--hash=big, amount of memory"
  })
  void aBadOptionIsWrongUsage(String option, String cause) {
    Run run = Run.of("analyze", option, "h8");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause).hasLineCount(1);
  }
}
