package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
  // In an open game, White's k12 lets the three g8 h8 i8 become an open four.
  private static final String GAME = "h8i9h9h10i8g10g8k12f8j8e8";
  private static final String SGF =
      "(;GM[4]SZ[15]PB[Ada]PW[Bo];B[hi];W[hj];B[gj];W[ii];B[fk];W[kg]C[My plan.];B[el])\n";

  @TempDir Path folder;

  @Test
  void showsEachMoveAndTheTurningPoint() {
    Run run = Run.of("review", "--nodes", "2000", "--rule", "renju", GAME);
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsPattern(
            "8\\.  White k12 +100% \\|#{20}\\| White loses in 2. Ignores the three g8 h8 i8. \\w+. Better was (f8|j8)")
        .contains("Black wins with e8 f8 g8 h8 i8.\nTurning point: White's move 8, k12.");
  }

  @Test
  void jsonHasAnObjectForEachGameAndGoesOnAfterABadOne() {
    Run run = Run.of("review", "--json", "--nodes", "2000", "--rule", "renju", "h8h8", GAME);
    List<JsonNode> games = run.json();
    assertThat(run.status()).isEqualTo(1);
    assertThat(games.get(0).has("error")).isTrue();
    assertThat(games.get(1).get("turningPoint").asInt()).isEqualTo(8);
    JsonNode eighth = games.get(1).at("/moves/7");
    assertThat(eighth.get("mark").asText()).isIn("mistake", "blunder");
    assertThat(eighth.at("/score/side").asText()).isEqualTo("white");
    assertThat(eighth.at("/score/lossIn").asInt()).isEqualTo(4);
    assertThat(eighth.at("/better/move").asText()).isIn("f8", "j8");
    assertThat(games.get(1).at("/moves/10/mark").isNull()).isTrue();
  }

  @Test
  void annotatesARecordInPlaceOrOnStandardOutput() throws IOException {
    Path file = Files.writeString(folder.resolve("game.sgf"), SGF);
    Run run = Run.of("review", "--nodes=2000", "--sgf", "--out=" + file, file.toString());
    GameRecord saved = Records.read(file);
    assertThat(Records.parse(run.out())).isEqualTo(saved);
    assertThat(saved.player(Side.BLACK)).contains("Ada");
    assertThat(saved.moveNodes().get(5).comment().orElseThrow())
        .startsWith("My plan.\n\nWhite loses in 2.");
  }

  @Test
  void doesNotReplaceAFileIfSomeGameWouldBeMissing() throws IOException {
    String twoGames = SGF + "(;GM[4]SZ[99];B[hh])\n";
    Path file = Files.writeString(folder.resolve("games.sgf"), twoGames);
    Run run = Run.of("review", "--nodes=100", "--out=" + file, file.toString());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("was left as it was");
    assertThat(file).hasContent(twoGames);
  }

  @Test
  void refusesALimitOfNoNodes() {
    Run run = Run.of("review", "--nodes", "0", GAME);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("--nodes must be at least 1");
  }
}
