package dev.gomoku.checks.docs;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.gomoku.checks.Project;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The READMEs and the manual do what they say. CONTRIBUTING.md tells how to write a snippet. */
class ManualTest {
  private static final Pattern OUR_VERSION =
      Pattern.compile("(?:<version>|gomoku-)(\\d+\\.\\d+\\.\\d+)");

  private static final Pattern EXCERPT = Pattern.compile("(?s)```java excerpt\\n(.*?)```");

  @TempDir static Path folder;

  @BeforeAll
  static void makeTheFilesThatSnippetsName() throws IOException {
    assertThat(Path.of("").toAbsolutePath()).as("the working directory").hasFileName("work");
    // A run that an earlier build has left would refuse to resume with a changed engine.
    try (Stream<Path> leftovers = Files.list(Path.of("").toAbsolutePath())) {
      for (Path run : leftovers.filter(Files::isDirectory).toList()) {
        MoreFiles.deleteRecursively(run, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    }
    Files.copy(Project.STORED.resolve("game.psq"), Path.of("final.psq"), REPLACE_EXISTING);
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(Path.of("season.sgf.gz")))) {
      Files.copy(Project.STORED.resolve("games.sgf"), out);
    }
    Path brain = Files.createDirectories(Path.of("engines")).resolve("pbrain-rapfi");
    Files.writeString(
        brain,
        """
        #!/bin/sh
        while read -r line; do
          case $line in START*) echo OK ;; DONE*) echo 0,0 ;; END*) exit ;; esac
        done
        """);
    assertThat(brain.toFile().setExecutable(true)).isTrue();
  }

  @TestFactory
  List<DynamicTest> snippetsCompileAndRun() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Page page : Page.all()) {
      SnippetRunner runner = new SnippetRunner(folder);
      for (Snippet snippet : page.snippets()) {
        tests.add(dynamicTest(snippet.place(), () -> check(runner, snippet)));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void check(SnippetRunner runner, Snippet snippet) {
    assumeFalse(
        OS.WINDOWS.isCurrentOs() && snippet.code().contains("pbrain-"),
        "the outside brain is a shell script");
    try {
      runner.check(snippet);
    } catch (Throwable failure) {
      throw new AssertionError(snippet.place() + ": " + failure, failure);
    }
  }

  @Test
  void theWorkedExampleQuotesTheSource() throws IOException {
    String page = Files.readString(Project.ROOT.resolve("docs/own-search.md"));
    String source =
        Files.readString(
            Project.ROOT.resolve(
                "gomoku-ai/src/main/java/dev/gomoku/ai/players/mcts/PuctTree.java"));

    assertThat(EXCERPT.matcher(page).results())
        .isNotEmpty()
        .allSatisfy(excerpt -> assertThat(source).containsIgnoringWhitespaces(excerpt.group(1)));
  }

  @ParameterizedTest
  @MethodSource("dev.gomoku.checks.docs.Page#all")
  void linksLeadToFiles(Page page) {
    for (String link : page.links()) {
      if (!link.contains("://")) {
        assertThat(page.file().resolveSibling(link.replaceFirst("#.*", ""))).exists();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("dev.gomoku.checks.docs.Page#all")
  void theVersionNamedIsThisOne(Page page) throws IOException {
    assertThat(OUR_VERSION.matcher(Files.readString(page.file())).results().map(m -> m.group(1)))
        .isSubsetOf(System.getProperty("gomoku.version"));
  }
}
