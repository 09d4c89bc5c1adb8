package dev.gomoku.distribution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real archive, unpacked under a path with spaces and run from another folder. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class ArchiveIT {
  private static final String VERSION = System.getProperty("gomoku.version");
  private static final String NAME = "gomoku-" + VERSION;
  private static final Path BASH = Path.of("/bin/bash");

  @TempDir static Path folder;
  private static Path home;

  private record Output(int status, String out, String err) {}

  @BeforeAll
  static void unpack() throws Exception {
    Path place = Files.createDirectory(folder.resolve("my games (new)"));
    Path archive = Path.of("target", NAME + ".tar.gz").toAbsolutePath();
    assertThat(run("", "tar", "-xzf", archive, "-C", place).status()).isZero();
    home = place.resolve(NAME);
  }

  @Test
  void aChainOfLinksLeadsToTheCommandAndFilesAndStatusAreTheCallers() throws Exception {
    Path links = Files.createDirectory(folder.resolve("my links"));
    Files.createSymbolicLink(links.resolve("first"), links.relativize(home.resolve("bin/gomoku")));
    Path link = Files.createSymbolicLink(folder.resolve("second"), links.resolve("first"));
    Files.writeString(folder.resolve("my game.txt"), "(;PB[Björn];B[hh])", ISO_8859_1);

    Output output = run("", link, "judge", "--json", "my game.txt", "h8h8");

    assertThat(output.out()).contains("\"black\":\"Björn\"");
    assertThat(output.status()).as("the status of the bad game").isEqualTo(1);
  }

  @Test
  void aLinkToTheFolderOfLaunchersWorks() throws Exception {
    Path bin = Files.createSymbolicLink(folder.resolve("tools"), home.resolve("bin"));

    assertThat(run("", bin.resolve("gomoku"), "--version"))
        .isEqualTo(new Output(0, "gomoku " + VERSION + "\n", ""));
  }

  @Test
  void theBrainTakesAWinUnderAnyNameAndSaysNothingElse() throws Exception {
    Path link = Files.createSymbolicLink(folder.resolve("ours"), home.resolve("bin/pbrain-gomoku"));
    String requests =
        "START 15\nBOARD\n0,0,1\n9,9,2\n1,0,1\n9,11,2\n2,0,1\n11,9,2\n3,0,1\n11,12,2\nDONE\n";

    Output output = run(requests, link);

    assertThat(output.out().lines().filter(line -> !line.startsWith("MESSAGE ")))
        .containsExactly("OK", "4,0");
    assertThat(output.err()).isEmpty();
  }

  @Test
  void theCommandTakesTheVectorKernelsQuietly() throws Exception {
    assumeFalse(System.getProperty("java.vendor").contains("Graal"), "it may not compile vectors");

    Output launched = run("", home.resolve("bin/gomoku"), "bench", "--depth=1");

    assertThat(launched.out()).contains("Kernel: vector");
    assertThat(launched.err()).isEmpty();
  }

  @Test
  void aMatchFindsItsBookAndWritesItsReports() throws Exception {
    Output output =
        run("", home.resolve("bin/gomoku"), "match", "threat", "random", "--games=2", "--out=run");

    assertThat(output.status()).as(output.err()).isZero();
    assertThat(folder.resolve("run/report.html")).content().contains("threat");
  }

  @Test
  @EnabledIf("hasBash")
  void bashCompletesCommandsAndTheirOptions() throws Exception {
    assertThat(complete("gomoku ana")).containsExactly("analyze");
    assertThat(complete("gomoku solve --sho")).containsExactly("--shortest");
  }

  @Test
  void theNoticesNameEveryLibrary() throws IOException {
    String notices = Files.readString(home.resolve("THIRD-PARTY.txt"));
    List<String> libraries =
        filesIn(home.resolve("lib")).stream()
            .filter(file -> file.endsWith(".jar") && !file.startsWith("gomoku"))
            .map(jar -> jar.replaceFirst("-\\d.*", ""))
            .toList();

    assertThat(libraries).contains("jfreechart").isSubsetOf(notices.split("[\\s,]+"));
  }

  @Test
  void theZipHoldsTheSameFiles() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(Path.of("target", NAME + ".zip"))) {
      Path root = zip.getPath(NAME);
      assertThat(filesIn(root)).isEqualTo(filesIn(home)).contains("LICENSE", "bin/gomoku.cmd");
      for (String file : filesIn(root)) {
        assertThat(root.resolve(file)).hasSameBinaryContentAs(home.resolve(file));
      }
    }
  }

  static boolean hasBash() {
    return Files.isExecutable(BASH);
  }

  private static List<String> complete(String typed) throws Exception {
    String script =
        """
        . "$1"
        COMP_LINE=$2 COMP_WORDS=($2)
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _complete_gomoku
        printf '%s\\n' "${COMPREPLY[@]}"
        """;
    Path completion = home.resolve("completion/gomoku.bash");
    return run("", BASH, "-c", script, "bash", completion, typed).out().lines().toList();
  }

  private static List<String> filesIn(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> root.relativize(file).toString())
          .sorted()
          .toList();
    }
  }

  private static Output run(String input, Object... command) throws Exception {
    Path in = Files.writeString(folder.resolve("in"), input);
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    ProcessBuilder builder =
        new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
            .directory(folder.toFile())
            .redirectInput(in.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().put("PATH", System.getenv("PATH"));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.start();
    try {
      return new Output(process.waitFor(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
    }
  }
}
