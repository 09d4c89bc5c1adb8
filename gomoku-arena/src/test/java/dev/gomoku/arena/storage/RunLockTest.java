package dev.gomoku.arena.storage;

import static dev.gomoku.arena.Entrants.RANDOM;
import static dev.gomoku.arena.Entrants.THREAT;
import static dev.gomoku.arena.Entrants.untimed;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.arena.Match;
import dev.gomoku.arena.MatchException;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.StoredMatch;
import dev.gomoku.core.support.AtomicFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunLockTest {
  private static final Match MATCH = untimed(THREAT, RANDOM).games(2).concurrency(1);
  private static Process other;

  @TempDir Path folder;

  /** Tries to lock each file that it is sent, and keeps what it gets. */
  static final class OtherProcess {
    private OtherProcess() {}

    public static void main(String[] args) throws IOException {
      List<RandomAccessFile> kept = new ArrayList<>();
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      for (String name = in.readLine(); name != null; name = in.readLine()) {
        kept.add(new RandomAccessFile(name, "rw"));
        System.out.println(kept.get(kept.size() - 1).getChannel().tryLock() != null);
      }
    }
  }

  @BeforeAll
  static void startOtherProcess() throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    String classes = System.getProperty("java.class.path");
    other =
        new ProcessBuilder(java.toString(), "-cp", classes, OtherProcess.class.getName()).start();
  }

  @AfterAll
  static void endOtherProcess() {
    other.destroy();
  }

  private boolean otherProcessLocks(String name) throws IOException {
    other.outputWriter(UTF_8).append(folder.resolve(name) + "\n").flush();
    String answer = other.inputReader(UTF_8).readLine();
    assertThat(answer).isIn("true", "false");
    return answer.equals("true");
  }

  private static void assertInUse(Match match) {
    assertThatThrownBy(match::run)
        .isInstanceOf(MatchException.class)
        .hasMessageEndingWith("is in use by another run");
  }

  @Test
  void nothingThatTheRunningJvmDoesLetsAnotherProcessIn() throws IOException {
    List<Boolean> letIn = new ArrayList<>();
    Match match = MATCH.folder(folder);

    match
        .onGame(
            AtomicFile.unchecked(
                game -> {
                  StoredMatch.open(folder).result();
                  Files.readAllLines(folder.resolve("games.jsonl"));
                  assertInUse(match.folder(folder.resolve("..").resolve(folder.getFileName())));
                  assertThatThrownBy(() -> StoredMatch.open(folder).mergeInto(folder))
                      .hasMessageEndingWith("is in use by another run");
                  match.shard(new Shard(1, 2)).run();
                  letIn.add(otherProcessLocks(RunLock.FILE_NAME));
                }))
        .run();

    assertThat(letIn).containsExactly(false, false);
    assertThat(otherProcessLocks(RunLock.FILE_NAME)).isTrue();
    assertInUse(match);
  }

  @Test
  void aMergeKeepsRunsOutUntilItsFileIsInPlace() throws IOException {
    MATCH.folder(folder).run();
    GamesHeader header = GamesReader.headerOf(folder.resolve("games.jsonl")).orElseThrow();

    GamesFile.replace(
        folder,
        header,
        out -> {
          StoredMatch.open(folder).result();
          assertInUse(MATCH.folder(folder));
          assertThat(otherProcessLocks(RunLock.FILE_NAME)).isFalse();
          out.write(JsonLines.toLine(header));
        });

    assertThat(MATCH.folder(folder).run().games()).isEqualTo(2);
  }

  @Test
  void aFolderAndItsShardsExcludeEachOtherUntilTheyAreClosed() throws IOException {
    RunLock first = RunLock.onShard(folder, new Shard(1, 2));
    RunLock second = RunLock.onShard(folder, new Shard(2, 2));
    assertThatThrownBy(() -> RunLock.onShard(folder, new Shard(1, 2)))
        .hasMessage("shard 1/2 of " + folder + " is in use by another run");
    first.close();
    RunLock.onShard(folder, new Shard(1, 2)).close();

    assertThatThrownBy(() -> RunLock.onFolder(folder)).isInstanceOf(RunRefusal.class);
    assertThat(otherProcessLocks(RunLock.FILE_NAME)).isFalse();
    second.close();
    RunLock whole = RunLock.onFolder(folder);
    second.close();
    assertInUse(MATCH.folder(folder));
    whole.close();
  }
}
