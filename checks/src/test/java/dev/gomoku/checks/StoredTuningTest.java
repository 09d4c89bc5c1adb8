package dev.gomoku.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.players.parameters.ParameterFile;
import dev.gomoku.arena.tune.Tuner;
import dev.gomoku.arena.tune.TuningResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A tuning's folder and a file of parameters, as release 0.2 stored them. */
class StoredTuningTest {
  private static final Path STORED =
      Project.ROOT.resolve("checks/src/test/resources/stored/0.2/tuning");

  @Test
  void aFolderIsMergedToTheValuesThatItHad(@TempDir Path folder) throws IOException {
    for (String name : List.of("tuning.json", "shard-1-of-1.json")) {
      Files.copy(STORED.resolve(name), folder.resolve(name));
    }

    TuningResult merged = Tuner.merge(folder);

    assertThat(merged.games()).isEqualTo(64);
    assertThat(merged.values())
        .hasSize(23)
        .isEqualTo(ParameterFile.read(STORED.resolve("tuned.properties")));
  }

  @Test
  void aFolderResumesThoughTheEngineHasOtherDefaults(@TempDir Path folder) throws Exception {
    for (String name : List.of("tuning.json", "shard-1-of-1.json", "tuned.properties")) {
      Files.copy(STORED.resolve(name), folder.resolve(name));
    }

    TuningResult resumed =
        Tuner.of(Strategies.tunable("engine"))
            .limits(Limits.nodes(200))
            .seed(5)
            .games(64)
            .runIn(folder);

    assertThat(resumed.warnings())
        .singleElement()
        .asString()
        .startsWith("64 of the games came from the folder unchecked");
    assertThat(resumed.values()).isEqualTo(ParameterFile.read(STORED.resolve("tuned.properties")));
  }

  @Test
  void theEngineTakesItsValues() {
    try (Strategy tuned =
        Strategies.named("engine:parameters=" + STORED.resolve("tuned.properties")).get()) {
      assertThat(tuned).isInstanceOf(Engine.class);
    }
  }
}
