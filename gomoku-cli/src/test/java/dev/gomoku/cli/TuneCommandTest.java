package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuneCommandTest {
  @TempDir Path folder;

  @Test
  void aShardIsMergedAndItsValuesPlay() {
    String out = folder.toString();
    Run shard =
        Run.of(
            "tune",
            "engine:razor-margin=50",
            "--size",
            "5",
            "--nodes",
            "20",
            "--games",
            "2",
            "--shard",
            "1/2",
            "--out",
            out);
    assertThat(shard.out())
        .containsPattern("futility-margin +\\d")
        .contains("shard-1-of-2.properties: from 64 games");

    JsonNode merged = Run.of("tune", "--merge", "--out", out, "--json").json().get(0);
    assertThat(merged.get("games").asInt()).isEqualTo(64);
    assertThat(merged.at("/values/futility-margin").isNumber()).isTrue();

    assertThat(merged.at("/values").has("razor-margin")).isFalse();
    assertThat(folder.resolve("history.csv")).content().contains("\n1 of 2,64,futility-margin,");
    String tuned = "engine:parameters=" + merged.get("file").asText();
    assertThat(Run.of("match", tuned, "random", "--nodes", "50", "--games", "2").out())
        .contains("wins 2");
  }

  @Test
  void misuseIsExplained() {
    String out = folder.toString();
    assertThat(Run.of("tune", "--out", out).err()).contains("name a STRATEGY");
    assertThat(Run.of("tune", "hard", "--out", out).err())
        .contains("no strategy with parameters is named 'hard'");
    assertThat(Run.of("tune", "--merge", "--out", out).err()).contains("holds no tuning");
  }
}
