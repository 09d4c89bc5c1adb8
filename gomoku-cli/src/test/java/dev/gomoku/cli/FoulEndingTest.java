package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every command takes a foul as the last move for the end of the game. */
class FoulEndingTest {
  private static final String MOVES = "g8 a1 i8 c1 h7 e1 h9 g1 h8";
  private static final String ENDING = "White wins by Black's double-three at h8";

  @Test
  void judgeNamesTheFoulInAnArgumentAndInAFile() {
    assertThat(Run.of("judge", "--rule=renju", MOVES).out()).endsWith(ENDING + "\n");
    JsonNode json = Run.withInput(MOVES, "judge", "--rule=renju", "--json", "-").json().get(0);

    assertThat(json.get("winner").asText()).isEqualTo("white");
    assertThat(json.get("reason").asText()).isEqualTo("foul");
    assertThat(json.get("foul").asText()).isEqualTo("double-three");
    assertThat(json.get("cells")).isEqualTo(Run.parse("[\"h8\"]"));
  }

  @Test
  void theFoulCountsAsAPly() {
    assertThat(Run.of("judge", "--rule=renju", "--ply=9", MOVES).out()).contains(ENDING);
    assertThat(Run.of("judge", "--rule=renju", "--ply=8", MOVES).out()).contains("Black to move");
  }

  @Test
  void aFoulInTheMiddleIsStillAnError() {
    Run run = Run.of("judge", "--rule=renju", MOVES + " a15");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("cannot play h8 as move 9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"analyze", "solve"})
  void nothingIsLeftToSearch(String command) {
    assertThat(Run.of(command, "--rule=renju", MOVES).err()).contains("over: " + ENDING);
  }

  @Test
  void reviewBlamesTheFoul() {
    assertThat(Run.of("review", "--rule=renju", "--nodes=200", MOVES).out())
        .contains(ENDING + ".\nTurning point: Black's move 9, h8");
  }

  @Test
  void convertKeepsTheFoul() {
    assertThat(Run.of("convert", "--rule=renju", "--to=pos", MOVES).out())
        .isEqualTo("g8a1i8c1h7e1h9g1h8\n");
  }
}
