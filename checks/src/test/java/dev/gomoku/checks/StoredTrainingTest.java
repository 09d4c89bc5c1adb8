package dev.gomoku.checks;

import static dev.gomoku.checks.Project.STORED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.fit.GameBatch;
import dev.gomoku.arena.fit.ScoredGame;
import dev.gomoku.arena.selfplay.SelfPlay;
import dev.gomoku.arena.selfplay.WrittenArrays;
import dev.gomoku.arena.train.Generation;
import dev.gomoku.arena.train.Training;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files of an earlier release's training still open, and still mean the same. */
class StoredTrainingTest {
  private static final Rules RULES = Rules.parse("run=4,blocked-ends");
  private static final BoardSize SIZE = BoardSize.parse("8x7");
  private static final Path LOGGED = STORED.resolveSibling("0.2/training");
  private static final Path SHAPED = STORED.resolveSibling("0.3/training");

  @Test
  void games() throws IOException {
    GameBatch batch = GameBatch.read(STORED.resolve("training/generation-1/000001.games"));

    assertThat(batch.rules()).isEqualTo(RULES);
    assertThat(batch.size()).isEqualTo(SIZE);
    assertThat(batch.games()).hasSize(20);
    assertThat(batch.games().stream().mapToInt(ScoredGame::length).sum()).isEqualTo(226);
    ScoredGame first = batch.games().get(0);
    assertThat(first.result()).isEqualTo(-1);
    assertThat(IntStream.range(0, first.length()).map(first::played))
        .containsExactly(13, 28, 27, 20, 36, 18, 16, 21, 19);
    assertThat(first.best(2)).isEqualTo(ScoredGame.NOT_SEARCHED);
    assertThat(first.best(3)).isEqualTo(20);
    assertThat(first.score(3)).isEqualTo(-188);
  }

  @Test
  void aFolderResumes(@TempDir Path folder) throws Exception {
    Files.createDirectory(folder.resolve("generation-1"));
    for (String name : List.of("training.properties", "generation-1/000001.games")) {
      Files.copy(STORED.resolve("training").resolve(name), folder.resolve(name));
    }
    Training training = Training.in(folder).rules(RULES).size(SIZE).games(20).generations(1);
    List<Generation> finished = new ArrayList<>();

    assertThatIOException().isThrownBy(training.seed(1)::run).withMessageContaining("seed is 0");
    training.onGeneration(finished::add).run();
    assertThat(finished).extracting(Generation::moves).containsExactly(226L);
  }

  @Test
  void aSelfPlayResumes(@TempDir Path folder) throws Exception {
    Path stored = LOGGED.resolveSibling("selfplay");
    for (String name : List.of("selfplay.json", "part-0000000.npz")) {
      Files.copy(stored.resolve(name), folder.resolve(name));
    }
    SelfPlay play =
        SelfPlay.named("mcts")
            .rules(Rules.parse("run=4"))
            .size(BoardSize.parse("6x5"))
            .limits(Limits.nodes(50))
            .seed(5);

    assertThatIOException()
        .isThrownBy(() -> play.seed(6).writeTo(folder))
        .withMessageContaining("seed is 5");
    WrittenArrays written = play.games(3).run(folder);
    assertThat(written.totals().positions()).isEqualTo(73);
    assertThat(written.warnings())
        .hasSize(2)
        .contains("An earlier release wrote 1 of the files, which lack the array 'legal'.")
        .first()
        .asString()
        .startsWith("3 of the games came from the folder unchecked");
    assertThat(folder.resolve("part-0000000.npz"))
        .hasSameBinaryContentAs(stored.resolve("part-0000000.npz"));
  }

  @Test
  void weightsOfVersion1() throws IOException {
    assertPlaysAsItDid(STORED.resolve("house-rule.weights.gz"), 28, 0, -7, -4, 1);
  }

  @Test
  void weightsOfVersion2() throws IOException {
    assertPlaysAsItDid(LOGGED.resolve("generation-1.weights.gz"), -212, 0, -19, 81, 87);
  }

  @Test
  void weightsOfVersion3() throws IOException {
    assertPlaysAsItDid(SHAPED.resolve("generation-1.weights.gz"), 39, 0, 6, 7, 15);
  }

  @Test
  void weightsOfVersion4() throws IOException {
    assertPlaysAsItDid(SHAPED.resolveSibling("doubt.weights.gz"), -25, 3, 5, 10, 10);
  }

  @Test
  void gamesThatCarryTheirRunResume(@TempDir Path folder) throws Exception {
    Files.createDirectory(folder.resolve("generation-1"));
    for (String name : List.of("training.properties", "generation-1/000001.games")) {
      Files.copy(SHAPED.resolve(name), folder.resolve(name));
    }

    Training.in(folder).rules(RULES).size(SIZE).games(20).generations(1).playShard(new Shard(1, 1));

    GameBatch batch = GameBatch.read(folder.resolve("generation-1/000001.games"));
    assertThat(batch.run()).isPresent();
    assertThat(batch.moves()).isEqualTo(227);
  }

  private static void assertPlaysAsItDid(Path packed, int score, int doubt, int... expectedRanks)
      throws IOException {
    WeightsFile file;
    try (InputStream in = unpack(packed)) {
      file = WeightsFile.read(in);
    }
    ThreatBoard board = new ThreatBoard(Position.start(RULES, SIZE), 4);
    Evaluation network = file.coefficients().packFor(RULES).apply(board);
    network.reset();
    for (int cell : new int[] {13, 28, 27, 20}) {
      board.make(cell);
      network.made(cell);
    }
    int[] ranks = new int[3];
    network.rank(new int[] {0, 12, 36}, ranks.length, ranks);

    assertThat(file.rules()).isEqualTo(RULES);
    assertThat(network.score()).isCloseTo(score, within(2));
    assertThat(network.doubt()).isEqualTo(doubt);
    assertThat(ranks).containsExactly(expectedRanks);
  }

  @Test
  void aFinishedGenerationWithoutALogIsTheBest(@TempDir Path folder) throws Exception {
    Files.copy(
        STORED.resolve("training/training.properties"), folder.resolve("training.properties"));
    try (InputStream in = unpack(STORED.resolve("house-rule.weights.gz"))) {
      Files.copy(in, folder.resolve("generation-1.weights"));
    }
    Training training = Training.in(folder).rules(RULES).size(SIZE).games(20).nodes(100);

    assertThat(training.generations(1).run())
        .hasSameBinaryContentAs(folder.resolve("best.weights"));
    training.generations(2).run();

    assertThat(training.status().log()).extracting(Generation::number).containsExactly(2);
  }

  @Test
  void aFolderWithALog(@TempDir Path folder) throws Exception {
    for (String name : List.of("training.properties", "log.jsonl")) {
      Files.copy(LOGGED.resolve(name), folder.resolve(name));
    }
    try (InputStream in = unpack(LOGGED.resolve("generation-1.weights.gz"))) {
      Files.copy(in, folder.resolve("generation-1.weights"));
    }
    Training training = Training.in(folder).rules(RULES).size(SIZE).games(20).nodes(100);

    training.generations(2).run();

    List<Generation> log = training.status().log();
    assertThat(log).hasSize(2);
    assertThat(log.get(0).match().counts()).containsExactly(1L, 0L, 6L, 0L, 3L);
    assertThat(log.get(0).fittedMoves()).isEqualTo(2193);
    assertThat(log.get(0))
        .hasToString(
            "Generation 1: 2,300 moves, value loss 0.5208, policy loss 1.5737, best move first 39.5%;"
                + " scored 60.0% in 20 games, Elo +70 (-71 to +221): promoted");
    assertThat(Files.readAllLines(folder.resolve("log.jsonl")))
        .containsSequence(Files.readAllLines(LOGGED.resolve("log.jsonl")));
  }

  private static InputStream unpack(Path file) throws IOException {
    return new GZIPInputStream(Files.newInputStream(file));
  }
}
