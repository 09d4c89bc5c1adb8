package dev.gomoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.StrategyProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The brain takes over the process's streams, so it runs in a process of its own. */
@Timeout(120)
class BrainCommandTest {
  @TempDir Path folder;

  /** Only a plugin's service file makes this known. */
  public static final class Chatty implements StrategyProvider {
    public Chatty() {
      System.out.println("loading");
      System.err.println("still loading");
    }

    @Override
    public String name() {
      return "chatty";
    }

    @Override
    public Strategy newStrategy() {
      return (position, context) -> {
        System.err.println("thinking");
        return position.size().center();
      };
    }
  }

  @Test
  void aPluginPlaysAndNothingButProtocolIsHeard() throws Exception {
    assertThat(firstMove(List.of(), "chatty", "--plugin", plugin().toString()))
        .containsExactly("OK", "DEBUG thinking", "7,7");
  }

  @Test
  void theEngineAnswersWithoutLoadingOtherCommandsOrJackson() throws Exception {
    assertThat(firstMove(List.of("-Xlog:class+load:file=classes.log")))
        .allMatch(line -> line.matches("OK|MESSAGE .*|\\d+,\\d+"));
    assertThat(folder.resolve("classes.log"))
        .content()
        .contains("dev.gomoku.ai.Engine ")
        .doesNotContain(" com.fasterxml", "JudgeCommand", "PlayCommand", " me.tongfei");
  }

  @Test
  void anUnknownStrategyIsWrongUsage() {
    Run run = Run.of("brain", "chatty");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("'chatty'", "engine", "random").hasLineCount(1);
  }

  @Test
  void aMissingOrDamagedPluginIsNamed() throws IOException {
    Path jar = folder.resolve("mine.jar");
    assertThat(Run.of("brain", "--plugin", jar.toString()).err()).contains(jar + ": no such file");

    Files.writeString(jar, "text");
    assertThat(Run.of("brain", "--plugin", jar.toString()).err()).contains(jar + ": not a jar");
  }

  private Path plugin() throws IOException {
    Path file = folder.resolve("my plugin.jar");
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
      jar.putNextEntry(new JarEntry("META-INF/services/" + StrategyProvider.class.getName()));
      jar.write(Chatty.class.getName().getBytes(UTF_8));
    }
    return file;
  }

  /** Returns every line of both streams, from a brain that is asked for one move. */
  private List<String> firstMove(List<String> javaFlags, String... args) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(javaFlags);
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), Main.class.getName(), "brain"));
    command.addAll(List.of(args));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    Process brain = builder.start();
    try (BufferedReader replies = brain.inputReader(UTF_8)) {
      try (Writer commands = brain.outputWriter(UTF_8)) {
        commands.write("START 15\nINFO timeout_turn 50\nBEGIN\n");
      }
      List<String> lines = replies.lines().toList();
      assertThat(brain.waitFor()).isZero();
      assertThat(lines).last().asString().matches("\\d+,\\d+");
      return lines;
    } finally {
      brain.destroyForcibly();
    }
  }
}
