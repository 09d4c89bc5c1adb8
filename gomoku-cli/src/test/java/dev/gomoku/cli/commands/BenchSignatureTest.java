package dev.gomoku.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A refactoring keeps this number. A change to the search or the evaluation updates it. */
class BenchSignatureTest {
  private static final long NODES_AT_DEPTH_11 = 191_558;

  /** At this depth every step of the search runs, down to the singular extension. */
  @Test
  void theBenchVisitsTheSameNodes() {
    assertThat(
            BenchPositions.all().stream().mapToLong(p -> BenchCommand.search(p, 11).nodes()).sum())
        .isEqualTo(NODES_AT_DEPTH_11);
  }
}
