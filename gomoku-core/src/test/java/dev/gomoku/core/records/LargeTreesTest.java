package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.gomoku.core.BoardSize;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeTreesTest {
  @TempDir Path folder;

  @Test
  void aLibraryOfOverAMillionNodesOpens() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("renlib-1.1M-nodes.lib.gz")) {
      GameRecord record = SampleRecords.first(in.readAllBytes());

      assertThat(record.game()).hasToString("h8 a15 b15 c15");
      assertThat(Iterables.size(record.root().walk())).isGreaterThan(1_000_000);
    }
  }

  @Test
  void aTreeLargeEnoughToBePackedSurvivesAFile() throws IOException {
    String branch = "(;B[aa]LB[bb:A]" + ";W[bb];B[cc]".repeat(50) + "C[text])";
    GameRecord record = Records.parse("(;SZ[15]" + branch.repeat(2_000) + ")");
    Path sgf = folder.resolve("large.sgf");

    assertThat(record.root().children().get(0)).isNotSameAs(record.root().children().get(0));
    assertThat(Records.write(record, sgf, RecordFormat.SGF)).isEmpty();
    assertThat(Records.read(sgf)).isEqualTo(record);
  }

  @Test
  void theSizeIsFoundFarIntoAGame() throws IOException {
    GameRecord record = Records.parse("(;" + "(;B[aa]C[text])".repeat(20_000) + "(;B[ar]))");

    assertThat(record.size()).isEqualTo(BoardSize.square(20));
    assertThat(record.root().children()).hasSize(20_001);
  }

  @Test
  void aGameIsTheSameWhereverItsTextIsCutIntoChunks() throws IOException {
    String nodes = "PB [A]\n;B[hh]Comment[a\\]b] (;W[aa] [bb])(;W[ar]))";
    GameRecord whole = Records.parse("(;" + nodes);
    ReadOptions sgf = ReadOptions.defaults().withFormat(RecordFormat.SGF);
    for (int shift = 0; shift <= nodes.length() + 2; shift++) {
      assertThat(Records.parse("(;" + " ".repeat((1 << 16) - shift) + nodes, sgf)).isEqualTo(whole);
    }
  }

  @Test
  void aSmallTreeKeepsTheIdentityOfItsNodes() throws IOException {
    MoveNode root = Records.parse(SampleRecords.SGF).root();

    assertThat(root.children().get(0)).isSameAs(Iterables.get(root.walk(), 1));
  }

  /** Prints the items of a file, in a JVM with a small heap. */
  public static final class SmallHeapReading {
    private SmallHeapReading() {}

    public static void main(String[] args) throws IOException {
      try (RecordReader games = Records.open(Path.of(args[0]))) {
        games.forEach(System.out::println);
      }
    }
  }

  @Test
  void aHeapThatIsTooSmallIsNamedAndTheNextGameIsRead() throws Exception {
    Path file = folder.resolve("huge.sgf");
    Files.writeString(file, "(;SZ[15]" + ";".repeat(4_000_000) + ")(;SZ[15];B[hh])");
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx16m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                SmallHeapReading.class.getName(),
                file.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
        .contains("game 1, line 1: out of memory", "GOMOKU_JAVA_OPTS=-Xmx1g", "h8 (2 nodes)");
    assertThat(run.waitFor()).isZero();
  }
}
