package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
  private static final String WON = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

  @TempDir Path folder;

  @Test
  void goodGamesAreWrittenAndTheOthersAreNamed() {
    Run run = Run.withInput(WON + "\nh8 h8\nh8 i9\n", "export", "-", "--out", folder.toString());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("occupied");
    assertThat(run.out())
        .contains("9 positions of 1 game, in 1 file", "Skipped 1 game without a result");
    assertThat(Run.of("export", WON, "--out", folder.toString()).err())
        .contains("holds arrays already");
  }

  @Test
  void aGameThatIsCutShortIsNamedUnderJsonToo() {
    String sgf = "(;GM[4]SZ[15]RU[renju]RE[B+R];B[hh];W[hh];B[ii])";
    Run run = Run.withInput(sgf, "export", "-", "--json", "--out", folder.toString());

    assertThat(run.err()).contains("move 2 (h8) is illegal");
    assertThat(run.json()).hasSize(1);
  }

  @Test
  void theCommandIsStoredAsOneWouldTypeIt() {
    Run run = Run.of("export", WON, "--json", "--out", folder.resolve("it's").toString());

    assertThat(run.status()).isZero();
    assertThat(run.json().get(0).at("/madeBy/0/command").asText())
        .startsWith("gomoku export '" + WON + "' --json --out '")
        .endsWith("it'\\''s'");
  }
}
