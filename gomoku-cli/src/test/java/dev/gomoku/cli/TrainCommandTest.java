package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
  @TempDir Path folder;

  private Run train(String options) {
    Stream<String> fixed = Stream.of("train", "--out", folder.resolve("run").toString());
    return Run.of(Stream.concat(fixed, Stream.of(options.split(" "))).toArray(String[]::new));
  }

  @Test
  void trainsResumesAndPlaysWithTheResult() {
    String small = "--weights none --size 6 --games 20 --nodes 100 --match-games 2 --generations ";
    assertThat(train(small + "1").out())
        .startsWith("Generation 1: ")
        .contains("Best weights: ", "\n  gomoku train --out ");

    List<JsonNode> more = train(small + "2 --json").json();

    assertThat(more).hasSize(1);
    assertThat(more.get(0).get("generation").asInt()).isEqualTo(2);
    assertThat(more.get(0).get("madeBy")).hasSize(2);
    String weights = more.get(0).get("weights").asText();
    assertThat(analyze("--weights", weights))
        .isNotEqualTo(analyze("--weights", "none"))
        .isNotEqualTo(analyze("--seed", "0"));
    Run match =
        Run.of("match", "engine:weights=" + weights, "random", "--games", "2", "--nodes", "100");
    assertThat(match.status()).isZero();
  }

  @Test
  void playsAShardAndSaysWhereItStands() {
    String small = "--rule run=4 --size 4 --games 120 --nodes 100 --match-games 6 --generations 1";
    Run early = train("--status");
    assertThat(early.status()).isEqualTo(1);
    assertThat(early.err()).contains("holds no training").hasLineCount(1);

    assertThat(train(small + " --shard 2/2").out()).contains("Played shard 2/2 of generation 1");
    assertThat(train("--status").out())
        .contains(
            "Generation 1: 20 games played, not fitted yet", "\nMade by gomoku ", "--shard 2/2");
    assertThat(train(small).out()).contains(" in 6 games, Elo ", "Best weights: ");

    assertThat(train(small).out()).startsWith("Nothing to play");
    JsonNode status = train("--status --json").json().get(0);
    assertThat(status.get("finishedGenerations").asInt()).isEqualTo(1);
    assertThat(status.at("/log/0/games").asInt()).isEqualTo(120);
    assertThat(status.at("/log/0/matchGames").asInt()).isEqualTo(6);
    assertThat(status.get("madeBy")).hasSize(2);
    assertThat(train(small + " --shard 3/2").status()).isEqualTo(2);
  }

  private static JsonNode analyze(String option, String value) {
    return Run.of("analyze", "c3d4", "--nodes", "500", "--lines", "3", "--json", option, value)
        .json()
        .get(0)
        .get("lines");
  }

  @Test
  void badInputMakesNoFolder() {
    Run tooFew = train("--games 5");
    Run noWeights = train("--weights absent.weights");

    assertThat(tooFew.status()).isEqualTo(2);
    assertThat(tooFew.err()).contains("5 games: use 20 to 10 million");
    assertThat(noWeights.status()).isEqualTo(2);
    assertThat(noWeights.err()).contains("absent.weights: no such file");
    assertThat(folder).isEmptyDirectory();
  }
}
