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
  private static final String GAME = "h7h6g6i7f5k9e4i8d3";
  private static final String SGF =
      "(;GM[4]SZ[15]PB[Ada]PW[Bo];B[hi];W[hj];B[gj];W[ii];B[fk];W[kg]C[My plan.];B[el])\n";

  @TempDir Path folder;

  @Test
  void showsEachMoveAndTheTurningPoint() {
    Run run = Run.of("review", "--nodes", "2000", "--rule", "renju", GAME);
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsPattern("6\\.  White k9 +100% \\|#{20}\\| \\w+, better: (e4|i8)\n")
        .contains("Black wins with d3 e4 f5 g6 h7.\nTurning point: 6. k9: White loses in 2.");
  }

  @Test
  void jsonHasAnObjectForEachGameAndGoesOnAfterABadOne() {
    Run run = Run.of("review", "--json", "--nodes", "2000", "--rule", "renju", "h8h8", GAME);
    List<JsonNode> games = run.json();
    assertThat(run.status()).isEqualTo(1);
    assertThat(games.get(0).has("error")).isTrue();
    assertThat(games.get(1).get("turningPoint").asInt()).isEqualTo(6);
    JsonNode sixth = games.get(1).at("/moves/5");
    assertThat(sixth.get("mark").asText()).isIn("mistake", "blunder");
    assertThat(sixth.at("/score/side").asText()).isEqualTo("white");
    assertThat(sixth.at("/score/lossIn").asInt()).isEqualTo(4);
    assertThat(sixth.at("/better/move").asText()).isIn("e4", "i8");
    assertThat(games.get(1).at("/moves/8/mark").isNull()).isTrue();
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
