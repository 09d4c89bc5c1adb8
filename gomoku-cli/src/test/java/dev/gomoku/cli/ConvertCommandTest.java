package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--to pos|h8i9j10",
        "--to pos --to-rows down|h8i7j6",
        "--to pos --ply 2|h8i9",
        "--to offset|0,0, 1,-1, 2,-2"
      })
  void writesToStandardOutput(String options, String text) {
    assertThat(Run.of(("convert h8i9j10 " + options).split(" ")))
        .isEqualTo(new Run(0, text + "\n", ""));
  }

  @Test
  void countsWhatWasDropped() {
    String games = "(;SZ[15]RU[0];B[hh]C[a])".repeat(3);

    assertThat(Run.withInput(games, "convert", "-", "--to", "pos").err())
        .isEqualTo("gomoku: dropped from 3 games: pos cannot hold comments\n");
    assertThat(
            Run.withInput(games, "convert", "-", "--to", "pos", "--json")
                .json()
                .get(2)
                .get("text")
                .asText())
        .isEqualTo("h8\n");
  }

  @Test
  void theGoodGamesOfABrokenFileAreWritten() throws IOException {
    Path games = Files.writeString(folder.resolve("games.txt"), "h8i9\nh8 ??\n");
    Path out = folder.resolve("out.txt");

    assertThat(Run.of("convert", games.toString(), "--to", "pos", "--out", out.toString()).status())
        .isEqualTo(1);
    assertThat(out).hasContent("h8i9");
  }

  @Test
  void aFormatThatIsOnlyReadIsWrongUsage() {
    assertThat(Run.of("convert", "h8", "--to", "rif").status()).isEqualTo(2);
  }
}
