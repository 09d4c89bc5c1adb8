package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class BenchCommandTest {
  @Test
  void textAndJsonGiveTheSumOfTheSearches() {
    JsonNode bench = Run.of("bench", "--depth=2", "--json").json().get(0);
    long sum = 0;
    for (JsonNode search : bench.get("searches")) {
      sum += search.get("nodes").asLong();
    }

    assertThat(bench.get("nodes").asLong()).isPositive().isEqualTo(sum);
    assertThat(Run.of("bench", "--depth=2").out())
        .contains("freestyle", "standard", "renju", "\nNodes: " + sum + "\n", " nodes/s\n");
  }

  @Test
  void aDepthOfZeroIsWrongUsage() {
    assertThat(Run.of("bench", "--depth=0").status()).isEqualTo(2);
  }
}
