package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

/** A refactoring keeps this number. A change to the search or the evaluation updates it. */
class BenchSignatureTest {
  private static final long NODES_AT_DEPTH_11 = 255_785;

  /** At this depth every step of the search runs, down to the singular extension. */
  @Test
  void theBenchVisitsTheSameNodes() {
    JsonNode bench = Run.of("bench", "--depth", "11", "--json").json().get(0);

    assertThat(bench.get("nodes").asLong()).isEqualTo(NODES_AT_DEPTH_11);
  }
}
