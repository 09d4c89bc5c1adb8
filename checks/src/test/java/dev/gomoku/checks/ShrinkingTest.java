package dev.gomoku.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.internal.InternalFutureFailureAccess;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.EvaluatorProvider;
import dev.gomoku.ai.StrategyProvider;
import dev.gomoku.core.Game;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.mozilla.universalchardet.UniversalDetector;
import org.slf4j.Logger;

/** The core and the AI work after R8 has shrunk and renamed them, by the rules in their jars. */
@EnabledIfSystemProperty(named = "r8.jar", matches = ".+", disabledReason = "it needs -Pr8")
class ShrinkingTest {
  private static final String JSON_CASES = "dev.gomoku.core.json.JsonCases";

  /** These stay as they are, which saves most of R8's time. */
  private static final List<String> OTHER_JARS =
      Stream.of(
              ImmutableList.class,
              InternalFutureFailureAccess.class,
              Logger.class,
              UniversalDetector.class,
              JsonValue.class,
              com.fasterxml.jackson.core.JsonParser.class,
              com.fasterxml.jackson.databind.ObjectMapper.class,
              tools.jackson.core.JsonParser.class,
              tools.jackson.databind.ObjectMapper.class)
          .map(type -> Project.jarOf(type).toString())
          .toList();

  @TempDir Path folder;

  @Test
  void jsonTheEngineAndProvidersSurvive() throws Exception {
    Path shrunk = shrink(program());
    String classPath = shrunk + File.pathSeparator + String.join(File.pathSeparator, OTHER_JARS);

    assertThat(Files.readString(folder.resolve("names.txt")))
        .containsPattern("dev.gomoku.core.Cell -> (?!dev.gomoku.core.Cell:)");
    assertThat(java(List.of("-cp", classPath, JSON_CASES))).isEmpty();
    assertThat(java(List.of("-cp", classPath, ShrunkGame.class.getName())).lines())
        .containsExactly(
            ShrunkGame.engineMove(),
            "a1",
            "42",
            String.valueOf(AiValues.HINT.describe(Locale.KOREAN).hashCode()),
            AiValues.throughJackson().toString());
  }

  private Path program() throws IOException {
    Path jar = folder.resolve("program.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Class<?> library : List.of(Game.class, Engine.class)) {
        add(zip, Project.jarOf(library), name -> name.startsWith("dev/") || name.endsWith(".pro"));
      }
      add(
          zip,
          Project.ROOT.resolve("gomoku-core/target/test-classes"),
          name -> name.matches(".*/json/(JsonCases|Mapper).*"));
      add(zip, Project.jarOf(ShrunkGame.class), name -> name.matches(".*/(ShrunkGame|AiValues).*"));
      for (Class<?> service : List.of(StrategyProvider.class, EvaluatorProvider.class)) {
        zip.putNextEntry(new ZipEntry("META-INF/services/" + service.getName()));
        zip.write(ShrunkGame.Corner.class.getName().getBytes(UTF_8));
      }
    }
    return jar;
  }

  /** Copies files from a jar or from a folder of classes. */
  private static void add(ZipOutputStream zip, Path source, Predicate<String> wanted)
      throws IOException {
    try (FileSystem jar =
        Files.isDirectory(source) ? null : FileSystems.newFileSystem(source, Map.of())) {
      Path root = jar == null ? source : jar.getPath("/");
      try (Stream<Path> files = Files.walk(root)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          String name = root.relativize(file).toString().replace('\\', '/');
          if (wanted.test(name)) {
            zip.putNextEntry(new ZipEntry(name));
            Files.copy(file, zip);
          }
        }
      }
    }
  }

  private Path shrink(Path program) throws Exception {
    Path shrunk = folder.resolve("shrunk.jar");
    String keepMain = "-keep class %s { public static void main(java.lang.String[]); }";
    Path rules =
        Files.write(
            folder.resolve("program.pro"),
            List.of(
                keepMain.formatted(JSON_CASES),
                keepMain.formatted(ShrunkGame.class.getName()),
                "-dontwarn org.jspecify.**"));
    List<String> r8 =
        new ArrayList<>(List.of("-cp", System.getProperty("r8.jar"), "com.android.tools.r8.R8"));
    r8.addAll(List.of("--release", "--classfile", "--lib", System.getProperty("java.home")));
    r8.addAll(List.of("--pg-conf", rules.toString(), "--output", shrunk.toString()));
    r8.addAll(List.of("--pg-map-output", folder.resolve("names.txt").toString()));
    OTHER_JARS.forEach(jar -> r8.addAll(List.of("--classpath", jar)));
    r8.add(program.toString());
    java(r8);
    return shrunk;
  }

  /** Runs a JVM to a good end, and returns what it printed. */
  private String java(List<String> arguments) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(arguments);
    Path output = folder.resolve("output");
    Path errors = folder.resolve("errors");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      int status = process.waitFor();
      assertThat(status).as(Files.readString(errors)).isZero();
      return Files.readString(output);
    } finally {
      process.destroyForcibly();
    }
  }
}
