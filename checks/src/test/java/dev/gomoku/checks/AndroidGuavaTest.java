package dev.gomoku.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.util.concurrent.internal.InternalFutureFailureAccess;
import com.google.errorprone.annotations.Immutable;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mozilla.universalchardet.UniversalDetector;
import org.slf4j.Logger;

/** An app gets Guava's Android flavour, which lacks some of the one that we build on. */
class AndroidGuavaTest {
  private static final List<Class<?>> ONE_FROM_EACH_OTHER_JAR =
      List.of(
          InternalFutureFailureAccess.class,
          Immutable.class,
          Nullable.class,
          Logger.class,
          UniversalDetector.class,
          JsonValue.class);

  @Test
  void theCoreAndTheAiCompileAgainstIt(@TempDir Path classes) throws IOException {
    Path guava = Path.of(System.getProperty("guava.android"));
    assertThat(guava).isRegularFile();
    String classPath =
        Stream.concat(Stream.of(guava), ONE_FROM_EACH_OTHER_JAR.stream().map(Project::jarOf))
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-cp", classPath, "-d", classes.toString(), "-encoding", "UTF-8", "-proc:none"));
    arguments.add("--add-modules=jdk.incubator.vector");
    arguments.addAll(sourcesOf("gomoku-core"));
    arguments.addAll(sourcesOf("gomoku-ai"));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();

    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));

    assertThat(status).withFailMessage(errors.toString(UTF_8)).isZero();
  }

  private static List<String> sourcesOf(String module) throws IOException {
    try (Stream<Path> files = Files.walk(Project.ROOT.resolve(module + "/src/main/java/dev"))) {
      return files.map(Path::toString).filter(file -> file.endsWith(".java")).toList();
    }
  }
}
