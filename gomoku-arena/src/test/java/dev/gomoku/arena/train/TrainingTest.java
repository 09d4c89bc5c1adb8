package dev.gomoku.arena.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  @TempDir Path folder;

  private Training small(String name) {
    return Training.in(folder.resolve(name))
        .rules(Rules.parse("run=4,blocked-ends"))
        .size(new BoardSize(8, 7))
        .nodes(100)
        .games(120)
        .generations(2);
  }

  @Test
  void anInterruptedRunGoesOnToTheSameWeights() throws Exception {
    Path straight = small("straight").concurrency(1).run();

    for (double moment : new double[] {0.1, 0.47, 0.8}) {
      Training stopping =
          small("resumed")
              .onProgress(
                  done -> {
                    if (done > moment) {
                      Thread.currentThread().interrupt();
                    }
                  });
      assertThatThrownBy(stopping::run).isInstanceOf(InterruptedException.class);
    }
    List<Generation> finished = new ArrayList<>();
    Path resumed = small("resumed").concurrency(3).onGeneration(finished::add).run();

    assertThat(resumed).hasSameBinaryContentAs(straight);
    assertThat(finished).extracting(Generation::number).containsExactly(2);
  }

  @Test
  void learnsAHouseRuleFromNothing() throws Exception {
    List<Generation> finished = new ArrayList<>();
    Training.in(folder)
        .rules(Rules.parse("run=5,overline=no-win"))
        .size(new BoardSize(12, 12))
        .fromScratch()
        .nodes(100)
        .games(400)
        .generations(1)
        .onGeneration(finished::add)
        .run();

    // Knowing nothing would score ln 2 = 0.69 on the value, and pick one move in dozens.
    assertThat(finished.get(0).valueLoss()).isLessThan(0.675);
    assertThat(finished.get(0).bestMoveShare()).isGreaterThan(0.35);
  }

  @Test
  void refusesTheFolderOfAnotherGame() throws Exception {
    Training first = small("run").games(20).generations(1);
    Path weights = first.run();
    byte[] before = Files.readAllBytes(weights);

    assertThatIOException()
        .isThrownBy(first.rules(Rules.renju())::run)
        .withMessageContaining("not renju: use another folder");
    assertThatIOException()
        .isThrownBy(first.size(BoardSize.DEFAULT)::run)
        .withMessageContaining("a training for 8x7");
    assertThat(weights).hasBinaryContent(before);
  }

  @Test
  void namesADamagedFile() throws IOException {
    Path games =
        Files.createDirectories(folder.resolve("run/generation-1")).resolve("000001.games");
    Files.writeString(games, "GMKG\0\1 and no more");

    assertThatIOException()
        .isThrownBy(small("run")::run)
        .withMessage(games + ": the self-play games are damaged or cut off");
  }
}
