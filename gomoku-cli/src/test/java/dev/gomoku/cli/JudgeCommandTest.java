package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class JudgeCommandTest {
  private static final String JOINED_RUNS = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1";

  @Test
  void drawsTheBoardAndNamesTheWinner() {
    Run run = Run.of("judge", "--size", "4x3", "--rule", "run=3", "a1a2b1b2c1");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .isEqualTo(
            """
            a1a2b1b2c1
             3 . . . .
             2 O O . .
             1 X X[X].
               a b c d
            run=3, 4x3, 5 moves: Black wins with a1 b1 c1
            """);
  }

  @Test
  void sixInARowDependsOnTheRule() {
    JsonNode freestyle = Run.of("judge", "--json", JOINED_RUNS + " f8").json().get(0);
    JsonNode standard =
        Run.of("judge", "--json", "--rule", "standard", JOINED_RUNS + " f8").json().get(0);

    assertThat(freestyle.get("status").asText()).isEqualTo("won");
    assertThat(freestyle.get("winner").asText()).isEqualTo("black");
    assertThat(freestyle.get("cells")).hasSize(6);
    assertThat(freestyle.get("moves")).hasSize(11);
    assertThat(standard.get("status").asText()).isEqualTo("playing");
    assertThat(standard.get("winner").isNull()).isTrue();
  }

  @Test
  void listsForbiddenPoints() {
    assertThat(
            Run.of("judge", "--rule=renju", "--json", JOINED_RUNS).json().get(0).get("forbidden"))
        .isEqualTo(Run.parse("{\"f8\": \"overline\"}"));
    assertThat(Run.of("judge", "--rule=renju", JOINED_RUNS).out())
        .endsWith("Black to move\nForbidden to Black: f8 (overline)\n");
  }

  @Test
  void twoPassesAreADraw() {
    JsonNode draw = Run.of("judge", "--json", "h8 pass pass").json().get(0);

    assertThat(draw.get("status").asText()).isEqualTo("draw");
    assertThat(draw.get("reason").asText()).isEqualTo("two-passes");
  }
}
