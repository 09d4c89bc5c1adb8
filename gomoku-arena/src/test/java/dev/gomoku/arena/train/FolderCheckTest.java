package dev.gomoku.arena.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.arena.Shard;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderCheckTest {
  @TempDir Path folder;

  private Training training() {
    return Training.in(folder).size(new BoardSize(7, 7)).nodes(100).games(20).generations(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"best.weights", "log.jsonl", "generation-1/candidate.weights"})
  void aUsersFileWithOneOfOurNamesIsKept(String name) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Path own = Files.writeString(folder.resolve(name), "my notes");

    assertRefused(training(), own.toString());
    assertThat(own).hasContent("my notes");
  }

  @Test
  void weightsFromElsewhereAreKept() throws IOException {
    byte[] weights = new WeightsFile(Rules.renju(), new Parameters(NetworkShape.USUAL)).toBytes();
    Path best = Files.write(folder.resolve("best.weights"), weights);

    assertRefused(training(), "is not from this training");
    assertRefused(training().fromWeights(folder.resolve("./best.weights")), "to start from");
    assertThat(best).hasBinaryContent(weights);
  }

  @Test
  void aFileInPlaceOfAGenerationsFolderIsFoundBeforeAnyGame() throws IOException {
    assertRefused(training(), Files.createFile(folder.resolve("generation-1")) + ": not a folder");
  }

  private void assertRefused(Training training, String message) {
    assertThatIOException().isThrownBy(training::run).withMessageContaining(message);
    assertThatIOException()
        .isThrownBy(() -> training.playShard(new Shard(1, 2)))
        .withMessageContaining(message);
    assertThat(folder.toFile().list()).hasSize(1);
  }
}
