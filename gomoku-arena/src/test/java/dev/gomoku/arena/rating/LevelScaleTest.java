package dev.gomoku.arena.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gomoku.ai.Level;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LevelScaleTest {
  @Test
  void aLevelsRatingIsTheSumOfItsSteps() {
    int sum = 0;
    for (Level level : Level.all()) {
      sum += LevelScale.STEPS.get(level.number() - 1).elo();
      assertThat(level.elo()).isCloseTo(sum, within(5));
    }
  }

  @Test
  void aStepThatTwoLevelsShareDoesNotAverageOut() {
    assertThat(LevelScale.marginOf(Map.of(Level.of(1), 7.0, Level.of(2), 7.0)))
        .isCloseTo(Math.hypot(33, 38.5 / 2), within(1e-9));
  }
}
