package dev.gomoku.demo.sound;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineUnavailableException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
  private final BlockingQueue<String> calls = new LinkedBlockingQueue<>();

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
  void musicLoopsUntilItIsSwitchedOff() throws InterruptedException {
    try (Speaker speaker = new Speaker(this::recordingClip)) {
      speaker.setMusic(true);
      speaker.setMusic(true);
      speaker.setMusic(false);
    }
    assertThat(nextCalls(4)).containsExactly("open", "loop", "stop", "close");
  }

  @Test
  void aMissingDeviceIsAskedOnceForEachSound() throws InterruptedException {
    AtomicInteger requests = new AtomicInteger();
    Speaker.Device lateDevice =
        () -> {
          if (requests.incrementAndGet() == 1) {
            throw new LineUnavailableException();
          }
          return recordingClip();
        };
    try (Speaker speaker = new Speaker(lateDevice)) {
      speaker.play(Sound.STONE);
      speaker.play(Sound.STONE);
      speaker.play(Sound.REFUSAL);
    }
    assertThat(nextCalls(5)).containsExactly("open", "stop", "setFramePosition", "start", "close");
  }

  private Clip recordingClip() {
    return (Clip)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Clip.class},
            (clip, method, arguments) -> {
              calls.add(method.getName());
              return null;
            });
  }

  private List<String> nextCalls(int count) throws InterruptedException {
    List<String> next = new ArrayList<>();
    while (next.size() < count) {
      next.add(calls.poll(60, SECONDS));
    }
    return next;
  }
}
