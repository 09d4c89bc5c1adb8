package dev.gomoku.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
  @Test
  void withoutADisplayItPrintsOneLine(@TempDir Path settings)
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder command =
        new ProcessBuilder(
            java,
            "-Djava.awt.headless=true",
            "-cp",
            System.getProperty("java.class.path"),
            Demo.class.getName());
    command.environment().put("GOMOKU_CONFIG_DIR", settings.toString());
    // Java announces these on standard error.
    command.environment().keySet().removeIf(name -> name.matches(".*JAVA_.*OPTIONS"));
    Process demo = command.redirectErrorStream(true).start();

    String output = new String(demo.getInputStream().readAllBytes(), UTF_8);

    assertThat(output).hasLineCount(1).startsWith("gomoku: there is no display");
    assertThat(demo.waitFor()).isEqualTo(1);
    assertThat(settings).isEmptyDirectory();
  }
}
