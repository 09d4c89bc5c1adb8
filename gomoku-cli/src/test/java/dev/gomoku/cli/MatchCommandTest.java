package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands {@code match}, {@code merge} and {@code openings}. */
class MatchCommandTest {
  private static final String[] MATCH = {"match", "threat", "score-table", "--nodes", "200"};

  @TempDir Path folder;

  private static Run match(String... options) {
    return Run.of(ObjectArrays.concat(MATCH, options, String.class));
  }

  private static String points(Run run) {
    JsonNode result = run.json().get(0);
    return result.get("games") + " " + result.get("wins") + " " + result.get("pairs");
  }

  @Test
  void jsonIsOneObjectAboutTheFirstStrategy() {
    Run run = Run.of("match", "threat", "random", "--games", "6", "--nodes", "1", "--json");

    assertThat(run.status()).isZero();
    assertThat(run.json()).hasSize(1);
    assertThat(run.out()).contains("\"games\":6,\"wins\":6,\"draws\":0,\"losses\":0,\"score\":1.0");
  }

  @Test
  void anEntrantCanHaveItsOwnLimitsAndName() {
    Run run = match("--games", "2", "--entrant", "2:clock=10m+1s,name=slow, old,depth=2");

    assertThat(run.out()).contains("threat against slow, old", "clock 600000+1000 ms, depth 2");
  }

  @Test
  void shardsMergeToTheSameResultOnceAllAreThere() {
    String out = folder.toString();
    match("--games", "12", "--shard", "2/2", "--out", out);

    Run early = Run.of("merge", out, "--out", out);
    match("--games", "12", "--shard", "1/2", "--out", out);
    Run merged = Run.of("merge", out, "--out", out, "--json");

    assertThat(early.status()).isEqualTo(1);
    assertThat(early.out()).contains("Unfinished shards: 1/2.");
    assertThat(points(merged)).isEqualTo(points(match("--games", "12", "--json")));
    assertThat(folder.toFile().list())
        .contains("games.jsonl", "games.sgf", "games.csv", "standings.csv", "report.html");
    assertThat(match("--games", "10", "--out", out).err()).contains("it has 12 games, not 10");
    Run extended = match("--games", "14", "--out", out, "--json");
    assertThat(points(extended)).isEqualTo(points(match("--games", "14", "--json")));
    assertThat(extended.json().get(0).at("/madeBy/2/command").asText())
        .startsWith("gomoku match threat ")
        .contains("--games 14");
  }

  @Test
  void aKilledRunResumes() throws IOException, InterruptedException {
    String[] options = {"--games", "60", "--json", "--shard", "1/2", "--out", folder.toString()};
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName()));
    command.addAll(List.of(ObjectArrays.concat(MATCH, options, String.class)));
    Path file = folder.resolve("games-1-of-2.jsonl");
    Process process = new ProcessBuilder(command).start();
    while (process.isAlive() && file.toFile().length() < 5_000) {
      Thread.sleep(2);
    }
    process.destroyForcibly().waitFor();
    assertThat(file).isNotEmptyFile();

    Run resumed = match(options);

    assertThat(points(resumed)).isEqualTo(points(match("--games", "30", "--json")));
    assertThat(Files.readAllLines(file)).hasSize(31);
  }

  @Test
  void aMadeBookCanBePlayed() {
    String book = folder.resolve("book.txt").toString();

    Run.of(
        "openings",
        "--count",
        "3",
        "--nodes",
        "100",
        "--tolerance",
        "300",
        "--rule",
        "renju",
        "--out",
        book);

    assertThat(match("--games", "6", "--rule", "renju", "--openings", book).out())
        .contains("6 games of renju on 15x15, 3 openings");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nobody | 2 | nobody",
        "cmd: | 2 | empty",
        "--games 0 | 2 | 0 games",
        "--sprt 5 | 2 | ELO0,ELO1",
        "--sprt 0,x | 2 | ELO0,ELO1",
        "random --sprt 0,5 | 2 | two entrants",
        "--shard 1/2 | 2 | needs --out",
        "--shard 0/2 --out unused | 2 | count from 1",
        "--entrant 3:nodes=1 | 2 | from 1 to 2",
        "--entrant 1:speed=1 | 2 | 'speed'",
        "--protocol rif --size 8 | 2 | odd",
        "--openings missing.txt | 1 | missing.txt: no such file"
      })
  void aMistakeIsOneLine(String words, int status, String message) {
    Run run = match(words.split(" ", -1));

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(run.out()).isEmpty();
  }
}
