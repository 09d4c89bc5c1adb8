package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PortableRandomTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 64, 225, (1 << 30) + 1, Integer.MAX_VALUE})
  void drawsWhatRandomDoes(int bound) {
    Random ours = new PortableRandom(bound);
    Random plain = new Random(bound);

    for (int draw = 0; draw < 200; draw++) {
      assertThat(ours.nextInt(bound)).isEqualTo(plain.nextInt(bound));
      assertThat(ours.nextBoolean()).isEqualTo(plain.nextBoolean());
    }
  }
}
