package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RateCommandTest {
  @Test
  void theTextAndTheJsonAgree(@TempDir Path folder) throws IOException {
    String out = folder.toString();

    Run text = Run.of("rate", "random", "--nodes", "1", "--games", "6", "--out", out);
    Run run = Run.of("rate", "random", "--nodes", "1", "--games", "6", "--out", out, "--json");

    assertThat(run.json()).hasSize(1);
    JsonNode json = run.json().get(0);
    assertThat(json.get("elo").isNull()).isTrue();
    assertThat(json.get("belowScale").asBoolean()).isTrue();
    assertThat(json.at("/levels/0/losses").asInt()).isEqualTo(6);
    assertThat(text.out())
        .startsWith("random: at most " + json.get("eloUpper") + " Elo\n")
        .contains("against level:1  (rated 30)  +0 =0 -6", json.at("/warnings/0").asText());
    assertThat(folder.resolve("match/report.html"))
        .content()
        .contains("<h1>" + text.out().lines().findFirst().orElseThrow() + "</h1>");
    JsonNode stored = Run.parse(Files.readString(folder.resolve("match/result.json")));
    assertThat(stored.get("eloUpper"))
        .isEqualTo(json.get("eloUpper"))
        .isEqualTo(stored.at("/entrants/0/eloUpper"));
    assertThat(folder.resolve("match/standings.csv"))
        .content()
        .contains(",,," + json.get("eloUpper") + ",");
  }

  @ParameterizedTest
  @CsvSource({"rate, STRATEGY", "rate nobody, nobody", "rate threat --games 0, 0 games"})
  void aMistakeIsOneLine(String words, String message) {
    Run run = Run.of(words.split(" ", -1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).hasLineCount(1);
  }
}
