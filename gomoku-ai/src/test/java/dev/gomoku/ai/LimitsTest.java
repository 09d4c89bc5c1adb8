package dev.gomoku.ai;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class LimitsTest {
  @Test
  void theBudgetIsTheLesserOfTheMoveTimeAndAShareOfTheClock() {
    assertThat(Limits.nodes(5).budget()).isEmpty();
    assertThat(Limits.clock(ofSeconds(160), ZERO).budget()).contains(ofSeconds(10));
    assertThat(Limits.clock(ofSeconds(160), ofSeconds(3)).budget()).contains(ofSeconds(13));
    assertThat(Limits.clock(ofSeconds(160), ZERO).withTime(ofSeconds(4)).budget())
        .contains(ofSeconds(4));
  }

  @Test
  void anIncrementIsNotSpentBeforeItArrives() {
    assertThat(Limits.clock(ofSeconds(2), ofSeconds(60)).budget()).contains(ofSeconds(1));
  }

  @Test
  void refusesLimitsThatMeanNothing() {
    assertThatIllegalArgumentException().isThrownBy(() -> Limits.nodes(0));
    assertThatIllegalArgumentException().isThrownBy(() -> Limits.depth(0));
    assertThatIllegalArgumentException().isThrownBy(() -> Limits.time(ofSeconds(-1)));
    assertThatIllegalArgumentException().isThrownBy(() -> Limits.clock(ZERO, ofSeconds(-1)));
  }
}
