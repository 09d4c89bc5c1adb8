package dev.gomoku.core.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void bytesAndTextKeepThePermissionsOfTheFileThatTheyReplace() throws IOException {
    Path file = Files.writeString(folder.resolve("games"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));

    AtomicFile.writeBytes(file, new byte[] {'a'});
    assertThat(file).hasContent("a");
    AtomicFile.write(file, out -> out.write("b"));

    assertThat(file).hasContent("b");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-rw----");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsFollowedEvenIfItsFileIsNotThereYet() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("games"));

    AtomicFile.write(link, out -> out.write("first"));
    AtomicFile.write(link, out -> out.write("second"));

    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("games")).hasContent("second");
  }

  @Test
  void aLateFailureNamesTheFileAndNotItsTemporaryName() throws IOException {
    Path file = folder.resolve("games");
    try (AtomicFile writing = new AtomicFile(file)) {
      Files.createDirectories(file.resolve("in the way"));

      assertThatIOException()
          .isThrownBy(writing::commit)
          .withMessageStartingWith(file + ": ")
          .withMessageNotContaining(".tmp");
    }
  }

  @Test
  void aRefusalThatPassesIsTriedAgainAndAMissingFileIsNot() throws IOException {
    Path file = folder.resolve("games");
    Deque<IOException> refusals =
        new ArrayDeque<>(
            List.of(
                new AccessDeniedException("games"),
                new FileSystemException("games", null, "in use by another process")));
    AtomicFile.Writing<Path> change =
        path -> {
          if (!refusals.isEmpty()) {
            throw refusals.remove();
          }
          Files.writeString(path, "done");
        };

    AtomicFile.patiently(file, change);
    assertThat(file).hasContent("done");

    refusals.add(new NoSuchFileException("games"));
    assertThatIOException().isThrownBy(() -> AtomicFile.patiently(file, change));
  }

  @Test
  void aCheckLeavesNothingBehind() throws IOException {
    AtomicFile.checkWritable(folder.resolve("games"), 100);
    AtomicFile.checkFolderWritable(folder.resolve("new/newer"), 100);

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void onlyOurAbandonedFilesAreLeftovers() throws IOException {
    Files.createFile(TemporaryFiles.nameBeside(folder.resolve("killed")));
    String others = "." + new UUID(1, 2) + ".tmp";
    Files.createFile(folder.resolve(others));
    Files.createFile(folder.resolve(".gomoku-notes.tmp"));

    AtomicFile.write(folder.resolve("games"), out -> TemporaryFiles.removeLeftovers(folder));

    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("games", others, ".gomoku-notes.tmp");
  }

  @Test
  void aFailureLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("games"), "old");
    Consumer<String> failing =
        AtomicFile.unchecked(
            text -> {
              throw new IOException(text);
            });

    assertThatIOException()
        .isThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write("new");
                      failing.accept("disk full");
                    }))
        .withMessage("disk full");

    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("games");
  }
}
