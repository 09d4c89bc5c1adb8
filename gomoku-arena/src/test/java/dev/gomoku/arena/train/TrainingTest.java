package dev.gomoku.arena.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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
              .concurrency(1)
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
        .rules(Rules.builder().forbid(Side.BLACK, Foul.DOUBLE_FOUR).build())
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
  void refusesTheFolderOfAnotherTrainingEvenWithoutItsGames() throws Exception {
    Training first = small("run").games(20).generations(1);
    Path weights = first.run();
    byte[] before = Files.readAllBytes(weights);
    Files.delete(folder.resolve("run/generation-1/000001.games"));

    assertThatIOException()
        .isThrownBy(first.rules(Rules.renju())::run)
        .withMessageContaining("not renju: use the same, or another folder");
    assertThatIOException()
        .isThrownBy(first.size(BoardSize.DEFAULT)::run)
        .withMessageContaining("with size 8x7, not 15x15");
    assertThatIOException().isThrownBy(first.seed(1)::run).withMessageContaining("seed 0, not 1");
    assertThatIOException()
        .isThrownBy(first.fromWeights(weights)::run)
        .withMessageContaining("weights built-in, not sha256:");
    assertThat(first.run()).hasBinaryContent(before);
  }

  @Test
  void refusesASecondRunWhileTheFirstLasts() throws Exception {
    Training training = small("run").games(20).generations(1);
    List<Throwable> refusals = new ArrayList<>();

    training.onGeneration(done -> refusals.add(catchThrowable(training::run))).run();

    assertThat(refusals).hasSize(1);
    assertThat(refusals.get(0)).hasMessageEndingWith("is in use by another run");
  }

  @Test
  void goesOnFromTheLatestWeightsIfTheyAreWhole() throws Exception {
    Training training = small("run").games(20);
    Path last = training.run();
    Files.delete(folder.resolve("run/generation-1.weights"));
    List<Generation> finished = new ArrayList<>();

    training.onGeneration(finished::add).run();
    Files.write(last, Arrays.copyOf(Files.readAllBytes(last), 100));

    assertThat(finished).isEmpty();
    assertThatIOException()
        .isThrownBy(training::run)
        .withMessage(last + ": the weights are damaged or cut off");
  }

  @Test
  void moreGamesFillUpAnUnfinishedGeneration() throws Exception {
    Path straight = small("straight").games(40).generations(1).run();
    Training training = small("raised").generations(1);
    Files.delete(training.games(20).run());

    assertThat(training.games(40).run()).hasSameBinaryContentAs(straight);
  }

  @Test
  void namesADamagedFile() throws IOException {
    Path games =
        Files.createDirectories(folder.resolve("run/generation-1")).resolve("000001.games");
    Files.writeString(games, "GMKG\0\1 and no more");

    assertThatIOException()
        .isThrownBy(small("run")::run)
        .withMessageStartingWith(games + ": the self-play games are damaged or cut off; move");
  }
}
