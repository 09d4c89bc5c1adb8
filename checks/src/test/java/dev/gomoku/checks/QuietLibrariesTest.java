package dev.gomoku.checks;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.internal.InternalFutureFailureAccess;
import dev.gomoku.ai.Engine;
import dev.gomoku.core.Game;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.mozilla.universalchardet.UniversalDetector;
import org.slf4j.Logger;
import org.slf4j.simple.SimpleLogger;

/** In a JVM of their own, the core and the AI print nothing and leave no thread running. */
@Timeout(120)
class QuietLibrariesTest {
  private static final List<Class<?>> ONE_FROM_EACH_JAR =
      List.of(
          Guest.class,
          Game.class,
          Engine.class,
          ImmutableList.class,
          UniversalDetector.class,
          InternalFutureFailureAccess.class,
          Logger.class);

  @TempDir Path folder;

  @Test
  void aGameIsQuietEvenWithoutALoggingProvider() throws Exception {
    assertQuiet("game");
  }

  // The protocol logs, and SLF4J says so on standard error if it finds no provider.
  @Test
  void theProtocolIsQuietAtTheUsualLogLevel() throws Exception {
    assertQuiet("protocol", SimpleLogger.class);
  }

  private void assertQuiet(String use, Class<?>... fromMoreJars) throws Exception {
    String classPath =
        Stream.concat(ONE_FROM_EACH_JAR.stream(), Stream.of(fromMoreJars))
            .map(type -> Project.jarOf(type).toString())
            .collect(joining(File.pathSeparator));
    File output = folder.resolve("output").toFile();
    ProcessBuilder builder =
        new ProcessBuilder(Guest.command(classPath, use))
            .redirectErrorStream(true)
            .redirectOutput(output);
    // Java itself announces these.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Process guest = builder.start();
    try {
      int status = guest.waitFor();
      assertThat(output).content().isEmpty();
      assertThat(status).isZero();
    } finally {
      guest.destroyForcibly();
    }
  }
}
