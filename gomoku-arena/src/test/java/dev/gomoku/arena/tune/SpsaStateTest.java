package dev.gomoku.arena.tune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.StrategyParameter;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpsaStateTest {
  @Test
  void aLongHistoryIsThinnedEvenlyAndKeepsBothEnds() {
    SpsaState state = SpsaState.start(List.of(new StrategyParameter("a", 0, 0, 1)));
    while (state.rounds() < 1_203) {
      state = state.after(List.of());
    }

    assertThat(state.moments().stream().map(SpsaState.Moment::rounds))
        .containsExactlyElementsOf(
            IntStream.concat(IntStream.rangeClosed(0, 300).map(i -> 4 * i), IntStream.of(1_203))
                .boxed()
                .toList());
  }
}
