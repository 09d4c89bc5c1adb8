package dev.gomoku.arena.tune;

import static com.google.common.base.Preconditions.checkArgument;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.ai.TunableProvider;
import dev.gomoku.ai.players.parameters.ParameterFile;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.report.Reports;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TunerTest {
  private static final double BEST_AIM = 7;
  private static final Supplier<Strategy> CAREFUL = Strategies.named("threat");
  private static final Supplier<Strategy> CARELESS = Strategies.named("random");

  /**
   * Plays at random ever more often as its aim is further off. Its other parameter does nothing.
   */
  private static class Archer implements TunableProvider {
    @Override
    public String name() {
      return "archer";
    }

    @Override
    public List<StrategyParameter> parameters() {
      return List.of(
          new StrategyParameter("aim", 2, 0, 10), new StrategyParameter("idle", 0, -1, 1));
    }

    @Override
    public Strategy newStrategy(Map<String, Double> values) {
      double misses = Math.abs(values.get("aim") - BEST_AIM) / BEST_AIM;
      Strategy careful = CAREFUL.get();
      Strategy careless = CARELESS.get();
      return (position, context) ->
          (context.newRandom().nextDouble() < misses ? careless : careful)
              .chooseMove(position, context);
    }
  }

  private final Tuner tuner =
      Tuner.of(new Archer())
          .rules(Rules.parse("run=4"))
          .size(BoardSize.parse("5"))
          .limits(Limits.nodes(10));

  @TempDir Path folder;

  @Test
  void findsTheBestValue() throws Exception {
    TuningResult result = tuner.games(1500).runIn(folder);

    assertThat(result.values().get("aim")).isBetween(BEST_AIM - 1.2, BEST_AIM + 1.2);
    assertThat(result.games()).isEqualTo(1536);
    assertThat(result.forfeits()).isZero();
    assertThat(ParameterFile.read(result.file())).isEqualTo(result.values());
    assertHistoryLeadsTo(result);
  }

  private void assertHistoryLeadsTo(TuningResult result) throws IOException {
    List<TuningStep> history = Tuner.merge(folder).history();
    assertThat(history).isEqualTo(result.history()).hasSize(25);
    assertThat(history.get(0).estimate()).containsEntry("aim", 2.0);
    assertThat(history.get(24).estimate().get("aim"))
        .isCloseTo(result.values().get("aim"), within(1e-3));

    Reports.writeAll(result, folder);
    assertThat(Files.readAllLines(folder.resolve("history.csv")))
        .hasSize(51)
        .element(1)
        .asString()
        .startsWith("1 of 1,0,aim,2.0,2.0,\"Made by gomoku");
    assertThat(folder.resolve("tuning.html"))
        .content()
        .contains("Tuning of archer", Runtime.version().toString());
  }

  @Test
  void anInterruptedRunResumesToTheSameValuesAtAnyConcurrency() throws Exception {
    Path resumed = folder.resolve("resumed");
    Tuner interrupted =
        tuner
            .games(128)
            .concurrency(1)
            .onProgress(
                done -> {
                  if (done > 0) {
                    Thread.currentThread().interrupt();
                  }
                });
    assertThatThrownBy(() -> interrupted.runIn(resumed)).isInstanceOf(InterruptedException.class);
    assertThat(Tuner.merge(resumed).games()).isEqualTo(64);

    assertThat(tuner.games(128).concurrency(1).runIn(resumed).values())
        .isEqualTo(tuner.games(128).concurrency(3).runIn(folder.resolve("whole")).values());
  }

  @Test
  void shardsAreMergedByTheirGames() throws Exception {
    double first = tuner.games(128).shard(new Shard(1, 2)).runIn(folder).values().get("aim");
    double second = tuner.games(256).shard(new Shard(2, 2)).runIn(folder).values().get("aim");
    assertThat(folder.resolve("tuned.properties")).doesNotExist();

    TuningResult merged = Tuner.merge(folder);

    assertThat(first).isNotEqualTo(second);
    assertThat(merged.games()).isEqualTo(192);
    assertThat(merged.values().get("aim")).isCloseTo((first + 2 * second) / 3, within(0.001));
    assertThat(merged.file()).isEqualTo(folder.resolve("tuned.properties"));
  }

  @Test
  void aValueThatMakesTheStrategyFailLosesAndIsCounted() throws Exception {
    TunableProvider brittle =
        new Archer() {
          @Override
          public Strategy newStrategy(Map<String, Double> values) {
            checkArgument(values.get("idle") < 0.1);
            return super.newStrategy(values);
          }
        };

    TuningResult result =
        Tuner.of(brittle)
            .rules(Rules.parse("run=4"))
            .size(BoardSize.parse("6"))
            .games(1)
            .runIn(folder);

    assertThat(result.forfeits()).isEqualTo(64);
    assertThat(result.values().get("idle")).isNegative();
  }

  @Test
  void aFolderOfOtherSettingsOrWithDamageIsRefused() throws Exception {
    assertThatThrownBy(() -> Tuner.merge(folder)).hasMessageContaining("holds no tuning");
    tuner.games(1).runIn(folder);
    assertThatThrownBy(() -> tuner.seed(1).runIn(folder))
        .hasMessageContaining("its seed is 0, not 1");

    Files.writeString(
        folder.resolve("shard-1-of-1.json"),
        Files.readString(folder.resolve("shard-1-of-1.json"))
            .replace("\"mean\":[", "\"mean\":[0.5,"));
    assertThatThrownBy(() -> tuner.runIn(folder))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("shard-1-of-1.json is damaged");
  }

  @Test
  void anEditedResultIsKeptWithOrWithoutItsReceipt() throws Exception {
    Path file = tuner.games(1).runIn(folder).file();
    String edited = Files.readString(file) + "# aim is too low\n";
    Files.writeString(file, edited);

    assertThatThrownBy(() -> tuner.games(128).runIn(folder))
        .hasMessageContaining("has been edited");
    assertThatThrownBy(() -> Tuner.merge(folder)).hasMessageContaining("has been edited");
    Files.delete(folder.resolve(".gomoku-written/tuned.properties"));
    assertThatThrownBy(() -> tuner.games(1).runIn(folder)).hasMessageContaining("has other values");
    assertThat(file).hasContent(edited);

    Files.move(file, folder.resolve("mine.properties"));
    assertThat(tuner.games(1).runIn(folder).resumedGames()).isEqualTo(64);
  }

  @Test
  void aMergedResultIsNotReplacedByAnUnshardedRunOrByFewerGames() throws Exception {
    tuner.games(128).shard(new Shard(1, 2)).runIn(folder);
    assertThat(Tuner.merge(folder).warnings()).containsExactly("Missing shards: 2/2.");
    tuner.games(128).shard(new Shard(2, 2)).runIn(folder);
    TuningResult merged = Tuner.merge(folder);

    assertThat(merged.warnings()).isEmpty();
    assertThatThrownBy(() -> tuner.games(192).runIn(folder))
        .hasMessageContaining("the result of a merge");
    Files.delete(folder.resolve("shard-2-of-2.json"));
    assertThatThrownBy(() -> Tuner.merge(folder))
        .hasMessageContaining("from 128 games, and this result from 64");
    assertThat(ParameterFile.read(merged.file())).isEqualTo(merged.values());
  }

  @Test
  void aShardOfAnotherTuningIsNamed(@TempDir Path other) throws Exception {
    tuner.games(1).shard(new Shard(1, 2)).runIn(folder);
    tuner.games(1).seed(1).shard(new Shard(2, 2)).runIn(other);
    Path stranger =
        Files.copy(other.resolve("shard-2-of-2.json"), folder.resolve("shard-2-of-2.json"));

    assertThatThrownBy(() -> Tuner.merge(folder))
        .hasMessageStartingWith(stranger + " is from another tuning");
    assertThat(folder.resolve("tuned.properties")).doesNotExist();
  }

  @Test
  void aUsersOwnFileOfValuesIsNotReplaced() throws Exception {
    Path own = Files.writeString(folder.resolve("tuned.properties"), "aim=3");
    assertThatThrownBy(() -> tuner.runIn(folder)).hasMessageContaining("use another folder");
    assertThat(own).hasContent("aim=3");
  }
}
