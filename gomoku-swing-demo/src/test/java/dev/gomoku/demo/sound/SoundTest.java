package dev.gomoku.demo.sound;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import javax.sound.sampled.LineUnavailableException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
  @ParameterizedTest
  @EnumSource(Sound.class)
  void isAudibleUnclippedAndEndsWhereItStarts(Sound sound) {
    ShortBuffer samples =
        ByteBuffer.wrap(sound.synthesize().toBytes())
            .order(ByteOrder.LITTLE_ENDIAN)
            .asShortBuffer();
    int peak =
        IntStream.range(0, samples.limit()).map(i -> Math.abs(samples.get(i))).max().orElseThrow();
    assertThat(peak).isBetween(3000, 28_000);
    assertThat(Math.abs(samples.get(0) - samples.get(samples.limit() - 1))).isLessThan(300);
  }

  @Test
  void aMissingDeviceDoesNotStopTheNextSound() throws InterruptedException {
    Semaphore requests = new Semaphore(0);
    Speaker.Device missing =
        () -> {
          requests.release();
          throw new LineUnavailableException();
        };
    try (Speaker speaker = new Speaker(missing)) {
      speaker.play(Sound.STONE);
      speaker.play(Sound.REFUSAL);
      assertThat(requests.tryAcquire(2, 60, SECONDS)).isTrue();
    }
  }
}
