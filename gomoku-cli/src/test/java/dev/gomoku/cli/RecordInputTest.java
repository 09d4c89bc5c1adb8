package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordInputTest {
  private static final String RESIGNED = "(;SZ[15]RU[4]PB[Ada]RE[W+R];B[hh];W[ig];B[jf])";

  @TempDir Path folder;

  @Test
  void judgeKeepsTheClaimApartFromTheBoard() {
    JsonNode game = Run.withInput(RESIGNED, "judge", "--json", "-").json().get(0);

    assertThat(game.get("rule").asText()).isEqualTo("renju");
    assertThat(game.get("status").asText()).isEqualTo("playing");
    assertThat(game.get("recorded"))
        .hasToString("{\"status\":\"won\",\"winner\":\"white\",\"reason\":\"resignation\"}");
    assertThat(Run.withInput(RESIGNED, "judge", "-").out())
        .contains("Black: Ada\nRecorded: White wins by resignation");
  }

  @Test
  void plyPicksAPosition() {
    assertThat(
            Run.withInput(RESIGNED, "judge", "--json", "--ply", "2", "-")
                .json()
                .get(0)
                .get("moves"))
        .hasToString("[\"h8\",\"i9\"]");
    assertThat(Run.withInput(RESIGNED, "judge", "--ply", "4", "-").err())
        .contains("plies 0 to 3, not 4");
    assertThat(Run.of("judge", "--ply", "-1", "h8").status()).isEqualTo(2);
  }

  @Test
  void noticesGoToStandardErrorOrIntoTheJson() {
    String twice = "(;SZ[15];B[hh])\n(;SZ[15];B[hh];W[hh])";
    Run text = Run.withInput(twice, "judge", "-");
    Run json = Run.withInput(twice, "judge", "--json", "-");

    assertThat(text.status()).isZero();
    assertThat(text.err().lines())
        .containsExactly(
            "gomoku: standard input, game 1, line 1: assumed the rule freestyle: the file names none",
            "gomoku: standard input, game 2, line 2: warning: move 2 (h8) is illegal, so the game stops before it: the point is occupied");
    assertThat(json.err()).isEmpty();
    assertThat(json.json().get(1).get("warnings").get(0).asText()).contains("occupied");
    assertThat(json.json().get(1).get("assumptions").get(0).asText()).contains("freestyle");
  }

  @Test
  void rowsMayCountFromTheTop() {
    Run run = Run.withInput("b2", "judge", "--json", "--rows", "down", "a1", "-");

    assertThat(run.json())
        .extracting(game -> game.get("moves").get(0).asText())
        .containsExactly("a15", "b14");
  }

  @Test
  void theCharsetCanBeNamed() throws IOException {
    Path file = Files.writeString(folder.resolve("game"), "(;PB[Ян])", Charset.forName("KOI8-R"));

    assertThat(Run.of("judge", "--charset", "koi8-r", file.toString()).out()).contains("Black: Ян");
    assertThat(Run.of("judge", "--charset", "klingon", file.toString()).status()).isEqualTo(2);
  }

  @Test
  void aDirectorySaysThatItIsOne() {
    assertThat(Run.of("judge", folder.toString()).err()).contains("is a directory");
  }
}
