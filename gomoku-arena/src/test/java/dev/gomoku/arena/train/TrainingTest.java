package dev.gomoku.arena.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.fit.GameBatch;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  private static final BoardSize SIZE = new BoardSize(5, 4);

  /** Holds a small training that ran to its end on one thread. No test changes it. */
  @TempDir static Path straight;

  @TempDir Path folder;

  @BeforeAll
  static void trainStraight() throws Exception {
    smallIn(straight).concurrency(1).run();
  }

  private static Training smallIn(Path path) {
    return Training.in(path)
        .rules(Rules.parse("run=4,blocked-ends"))
        .size(SIZE)
        .nodes(100)
        .games(120)
        .matchGames(2)
        .generations(2);
  }

  private Training small(String name) {
    return smallIn(folder.resolve(name));
  }

  /** Returns the training in a copy of {@link #straight}. */
  private Training finished(String name) throws IOException {
    try (Stream<Path> files = Files.walk(straight)) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(name).resolve(straight.relativize(file)));
      }
    }
    return small(name);
  }

  @Test
  void anInterruptedRunGoesOnToTheSameWeights() throws Exception {
    for (double moment : new double[] {0.1, 0.42, 0.47, 0.8}) {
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
    small("resumed").concurrency(3).onGeneration(finished::add).run();

    assertSameAsStraight("resumed", "generation-2.weights");
    assertThat(finished).extracting(Generation::number).containsExactly(2);
    assertSameAsStraight("resumed", "log.jsonl");
  }

  private void assertSameAsStraight(String name, String file) {
    assertThat(folder.resolve(name).resolve(file)).hasSameBinaryContentAs(straight.resolve(file));
  }

  @Test
  void shardsPlayTheGamesOfOneRun() throws Exception {
    Training sharded = small("sharded").generations(1);

    assertThat(sharded.playShard(new Shard(2, 2))).hasValue(1);
    assertThat(sharded.status().nextGames()).isEqualTo(20);
    assertThat(sharded.playShard(new Shard(1, 2))).hasValue(1);
    assertThat(sharded.status().nextGames()).isEqualTo(120);
    sharded.run();
    assertSameAsStraight("sharded", "generation-1.weights");
    assertThat(sharded.playShard(new Shard(1, 2))).isEmpty();
  }

  @Test
  void gamesOfAnotherTrainingAreNamed() throws Exception {
    Training training = small("run").games(120);
    training.playShard(new Shard(2, 2));
    small("other").games(20).seed(1).playShard(new Shard(1, 2));
    String name = "generation-1/000001.games";
    Path stranger =
        Files.copy(folder.resolve("other").resolve(name), folder.resolve("run").resolve(name));

    assertThatIOException()
        .isThrownBy(training::run)
        .withMessageStartingWith(stranger + " is from another training");
  }

  @Test
  void aShardLetsInOtherShardsAlone() throws Exception {
    Training training = small("run").games(20).generations(1);
    List<Throwable> refusals = new ArrayList<>();

    training
        .onProgress(
            done -> {
              refusals.add(catchThrowable(() -> training.playShard(new Shard(2, 2))));
              refusals.add(catchThrowable(() -> training.playShard(new Shard(1, 2))));
              refusals.add(catchThrowable(training::run));
            })
        .playShard(new Shard(1, 2));

    assertThat(refusals.get(0)).isNull();
    assertThat(refusals.subList(1, 3))
        .allSatisfy(e -> assertThat(e).hasMessageEndingWith("is in use by another run"));
  }

  @Test
  void weightsThatLoseTheirMatchAreNotPromoted() throws Exception {
    // A first fit to so few games is no match for the trained weights of format 1.
    Path start = folder.resolve("start.weights");
    try (InputStream in = getClass().getResourceAsStream("omok-format-1.weights")) {
      Files.copy(in, start);
    }
    Training training =
        Training.in(folder.resolve("run"))
            .rules(Rules.omok())
            .fromWeights(start)
            .games(20)
            .nodes(100)
            .matchGames(6)
            .generations(1);
    Path best = training.run();
    TrainingStatus status = training.status();
    assertThat(status.log()).extracting(Generation::isPromoted).containsExactly(false);
    assertThat(status.bestGeneration()).isEmpty();
    assertThat(best).hasSameBinaryContentAs(start).isEqualTo(status.bestWeights().orElseThrow());

    Files.copy(
        folder.resolve("run/generation-1.weights"), best, StandardCopyOption.REPLACE_EXISTING);
    assertThatIOException().isThrownBy(training::run).withMessageContaining("has been edited");
  }

  @Test
  void theBestWeightsAreThoseOfTheLastGenerationThatWon() throws Exception {
    Training training = finished("run").generations(3);
    Files.copy(
        folder.resolve("run/generation-1.weights"), folder.resolve("run/generation-3.weights"));
    Path log = folder.resolve("run/log.jsonl");
    List<String> lines = new ArrayList<>(Files.readAllLines(log));
    lines.add(lines.get(0).replace("\"generation\":1", "\"generation\":3"));
    List<String> pairs = List.of("[0,0,0,0,5]", "[1,0,2,0,2]", "[1,0,3,0,1]");
    for (int i = 0; i < lines.size(); i++) {
      lines.set(i, lines.get(i).replaceFirst("\\[.*]", pairs.get(i)));
    }
    Files.write(log, lines);

    training.run();

    assertThat(training.status().bestGeneration()).hasValue(2);
    assertThat(folder.resolve("run/best.weights"))
        .hasSameBinaryContentAs(folder.resolve("run/generation-2.weights"));
  }

  @Test
  void fitsTheShapeThatIsAskedForOrElseThatOfItsStart() throws Exception {
    String shape = "region-units=32,leaps=1x2+1x3";
    small("wider").network(shape).games(20).generations(1).run();
    Path wider = folder.resolve("wider/generation-1.weights");
    small("next").fromWeights(wider).games(20).generations(1).run();

    for (Path file : List.of(wider, folder.resolve("next/generation-1.weights"))) {
      assertThat(((Parameters) WeightsFile.read(file).coefficients()).shape)
          .isEqualTo(NetworkShape.parse(shape));
    }
  }

  @Test
  void aFitSeesItsOwnGamesAndAWindowOfTheOthers() throws Exception {
    finished("run");
    TrainingFolder files = new TrainingFolder(folder.resolve("run"));
    GameBatch first = GameBatch.read(files.batchFiles(1).get(0));
    GameBatch second = GameBatch.read(files.batchFiles(1).get(1));
    Files.delete(files.batchFiles(2).get(1));
    files.writeBatch(2, 0, first);

    long own = fittedMoves(files, 1);
    assertThat(own).isBetween(first.moves() * 8 / 10, first.moves() - 1);
    assertThat(fittedMoves(files, own + 1)).isEqualTo(own + second.moves());
    assertThat(fittedMoves(files, 1_000_000)).isEqualTo(own + second.moves() + first.moves());
  }

  private static long fittedMoves(TrainingFolder files, long window) throws IOException {
    TrainingSettings settings = new TrainingSettings(files.path());
    settings.rules = Rules.parse("run=4,blocked-ends");
    settings.window = window;
    return new RecentGames(2, RecentGames.before(2, files, settings), files, settings)
        .work()
        .fittedMoves();
  }

  @Test
  void oneBatchInThreeIsOnAnotherBoard() throws Exception {
    BoardSize other = new BoardSize(4, 5);
    small("run").otherSizes(List.of(other)).games(201).playShard(new Shard(1, 1));

    List<BoardSize> sizes = new ArrayList<>();
    for (Path file : new TrainingFolder(folder.resolve("run")).batchFiles(1)) {
      sizes.add(GameBatch.read(file).size());
    }
    assertThat(sizes).containsExactly(SIZE, other, SIZE);
  }

  @Test
  void aResumedRunRemovesOnlyItsOwnLeftovers() throws Exception {
    Training training = finished("run");
    Path games = Files.createDirectories(folder.resolve("run/generation-3"));
    Path leftover = Files.createFile(games.resolve(".gomoku-" + new UUID(1, 2) + ".tmp"));
    Path notes = Files.createFile(games.resolve(".notes.tmp"));

    training.run();

    assertThat(leftover).doesNotExist();
    assertThat(notes).exists();
  }

  @Test
  void namesTheLineOfADamagedLog() throws Exception {
    Training training = finished("run");
    Path log = folder.resolve("run/log.jsonl");
    String line = Files.readString(log);

    Files.writeString(log, line.replace("\n", "\r\n\r\n"));
    assertThat(training.status().log()).hasSize(2);
    Files.writeString(log, line + "{\"version\":2}");
    assertThatIOException()
        .isThrownBy(training::run)
        .withMessage(log + ", line 3 cannot be read: it has format 2, and this release reads 1");
    Files.writeString(log, line.substring(0, 30));
    assertThatIOException().isThrownBy(training::status).withMessageEndingWith("it is not JSON");
  }

  @Test
  void learnsAHouseRuleFromNothing() throws Exception {
    List<Generation> finished = new ArrayList<>();
    Training.in(folder)
        .rules(Rules.builder().forbid(Side.BLACK, Foul.DOUBLE_FOUR).build())
        .size(new BoardSize(10, 10))
        .fromScratch()
        .nodes(100)
        .games(200)
        .matchGames(2)
        .generations(1)
        .onGeneration(finished::add)
        .run();

    // Knowing nothing would score ln 2 = 0.69 on the value, and pick one move in dozens.
    assertThat(finished.get(0).valueLoss()).isLessThan(0.682);
    assertThat(finished.get(0).bestMoveShare()).isGreaterThan(0.35);
  }

  @Test
  void refusesTheFolderOfAnotherTrainingEvenWithoutItsGames() throws Exception {
    Training first = finished("run");
    Path weights = folder.resolve("run/generation-1.weights");
    byte[] before = Files.readAllBytes(weights);
    for (int generation = 1; generation <= 2; generation++) {
      for (Path games : new TrainingFolder(folder.resolve("run")).batchFiles(generation)) {
        Files.delete(games);
      }
    }

    assertThatIOException()
        .isThrownBy(first.rules(Rules.renju())::run)
        .withMessageContaining("not renju. Use the same, or another folder");
    assertThatIOException()
        .isThrownBy(first.size(BoardSize.DEFAULT)::run)
        .withMessageContaining("its size is 5x4, not 15x15");
    assertThatIOException()
        .isThrownBy(first.seed(1)::run)
        .withMessageContaining("seed is 0, not 1");
    assertThatIOException()
        .isThrownBy(first.fromWeights(weights)::run)
        .withMessageStartingWith(weights + " has changed, or is not what the training");
    first.run();
    assertThat(weights).hasBinaryContent(before);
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
    Training training = finished("run");
    Path last = folder.resolve("run/generation-2.weights");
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
    small("whole").games(40).generations(1).run();
    Training training = small("raised").generations(1);
    training.games(20).run();
    Files.delete(folder.resolve("raised/generation-1.weights"));

    training.games(40).run();

    assertThat(folder.resolve("raised/generation-1.weights"))
        .hasSameBinaryContentAs(folder.resolve("whole/generation-1.weights"));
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
