package dev.gomoku.ai.protocol.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.io.Files;
import dev.gomoku.ai.engine.GuardedOnAndroid;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A process and those that it started. Every use of {@link ProcessHandle} is here, because Android
 * lacks it: there only the process itself is known.
 */
@GuardedOnAndroid
public final class Processes {
  private static final boolean HAS_HANDLES = hasHandles();
  private static final int START_FIELD_AFTER_NAME = 19;
  private static final int MILLIS_PER_TICK = 10;

  private final Process root;
  private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

  public Processes(Process root) {
    this.root = root;
  }

  private static boolean hasHandles() {
    try {
      Class.forName("java.lang.ProcessHandle");
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  /** Notes the descendants, which can no longer be found once their parent has ended. */
  public void survey() {
    if (HAS_HANDLES) {
      descendants.removeIf(process -> !process.isAlive());
      descendants.forEach(process -> process.descendants().forEach(descendants::add));
      if (root.isAlive()) {
        root.descendants().forEach(descendants::add);
      }
    }
  }

  public void killAll() {
    survey();
    if (HAS_HANDLES) {
      // Unlike Process.destroyForcibly, this does not wait to close a pipe that a writer is stuck
      // in.
      root.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    } else {
      root.destroyForcibly();
    }
  }

  /** Estimates how long this process has been running; zero if that is unknown. */
  public static Duration ownRunningTime() {
    if (!HAS_HANDLES) {
      return Duration.ZERO;
    }
    ProcessHandle.Info info = ProcessHandle.current().info();
    Instant now = Instant.now();
    Duration age = ageOnLinux().orElse(Duration.between(info.startInstant().orElse(now), now));
    // A referee may have kept the process suspended, which is on nobody's clock.
    return Comparators.min(age, info.totalCpuDuration().orElse(age).multipliedBy(2));
  }

  // There the JDK's start time is up to a second early, as it rounds the time of the boot.
  private static Optional<Duration> ageOnLinux() {
    try {
      String status = Files.asCharSource(new File("/proc/self/stat"), ISO_8859_1).read();
      String uptime = Files.asCharSource(new File("/proc/uptime"), ISO_8859_1).read();
      String afterName = status.substring(status.lastIndexOf(')') + 2);
      long ticks = Long.parseLong(field(afterName, START_FIELD_AFTER_NAME));
      long millis = Math.round(1000 * Double.parseDouble(field(uptime, 0)));
      return Optional.of(Duration.ofMillis(millis - ticks * MILLIS_PER_TICK));
    } catch (IOException | NumberFormatException | IndexOutOfBoundsException e) {
      return Optional.empty();
    }
  }

  private static String field(String text, int index) {
    return Splitter.on(' ').splitToList(text).get(index);
  }
}
