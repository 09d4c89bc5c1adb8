package dev.gomoku.arena.fingerprint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class StrategySourceTest {
  @TempDir Path folder;

  private Path write(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), content);
  }

  private List<Fingerprint> ofCommand(Path runFolder, Object... words) throws IOException {
    return StrategySource.ofCommand(Stream.of(words).map(Object::toString).toList())
        .fingerprints(Rules.freestyle(), BoardSize.DEFAULT, runFolder);
  }

  private List<Fingerprint> ofClassPath(Path entry) throws IOException {
    return ofCommand(folder.resolve("run"), "no-such-java", "-cp", entry, "Main");
  }

  @Test
  void aCommandHasItsProgramAndTheFilesThatItNamesButNotItsLog() throws IOException {
    Path program = write("brain", "program");
    assertThat(program.toFile().setExecutable(true)).isTrue();
    Path script = write("logic.py", "script");
    Path model = write("model.bin", "model");

    List<Fingerprint> found =
        ofCommand(
            folder,
            program,
            "--log=" + write("a.txt", ""),
            script,
            "--model=" + model,
            "--log-file",
            write("b.txt", ""),
            write("c.log", ""),
            "\0",
            folder);

    assertThat(found)
        .containsExactly(
            Fingerprint.ofFile(program), Fingerprint.ofFile(script), Fingerprint.ofFile(model));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aProgramIsFoundOnThePath() throws IOException {
    assertThat(ofCommand(folder, "sh"))
        .singleElement()
        .matches(found -> found.of().endsWith("/sh"));
  }

  @Test
  void aJarThatIsBuiltAgainIsTheSameUnlessItsContentChanges() throws IOException {
    List<Fingerprint> first = ofClassPath(jar(0, "code"));

    assertThat(ofClassPath(jar(1_000_000_000_000L, "code"))).hasSize(1).isEqualTo(first);
    assertThat(ofClassPath(jar(0, "other code"))).isNotEqualTo(first);
  }

  private Path jar(long time, String content) throws IOException {
    Path jar = folder.resolve("mine.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      ZipEntry entry = new ZipEntry("Mine.class");
      entry.setTime(time);
      zip.putNextEntry(entry);
      zip.write(content.getBytes(UTF_8));
    }
    return jar;
  }

  @Test
  void aFolderOfClassesCountsWholeUnlessTheRunWorksInIt() throws IOException {
    Path classes = write("classes/Mine.class", "code").getParent();
    List<Fingerprint> apart = ofClassPath(classes);
    List<Fingerprint> around = ofClassPath(folder);

    write("classes/table.bin", "data");
    assertThat(ofClassPath(classes)).isNotEqualTo(apart);
    assertThat(ofClassPath(folder)).isEqualTo(around);
    write("classes/Mine.class", "other code");
    assertThat(ofClassPath(folder)).isNotEqualTo(around);
  }

  @Test
  void anEnginesNameHasItsFilesAndTheEngineItself() throws IOException {
    Path weights = write("run=4,overline=no-win/best.weights", "weights");
    Path values = write("a,b.properties", "values");
    String name = "engine:weights=" + weights + ",threads=2,parameters=" + values;

    assertThat(
            StrategySource.ofName(name, null)
                .fingerprints(Rules.freestyle(), BoardSize.DEFAULT, folder))
        .map(Fingerprint::of)
        .containsExactly(weights.toString(), values.toString(), "the built-in engine");
  }

  @Test
  void aSampleGameIsRepeatableAndTellsSearchesApart() {
    String engine = SampleGame.of("engine", Rules.renju(), BoardSize.DEFAULT).sha256();

    assertThat(SampleGame.of("engine", Rules.renju(), BoardSize.DEFAULT).sha256())
        .isEqualTo(engine);
    assertThat(SampleGame.of("engine:weights=none", Rules.renju(), BoardSize.DEFAULT).sha256())
        .isNotEqualTo(engine);
  }
}
