package dev.gomoku.core.json;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JsonTest {
  @ParameterizedTest
  @MethodSource("dev.gomoku.core.json.Mapper#all")
  void everyCaseHolds(Mapper mapper) {
    assertThat(String.join("\n", new JsonCases(mapper).faults())).isEmpty();
  }
}
