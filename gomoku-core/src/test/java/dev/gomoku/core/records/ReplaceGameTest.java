package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.Cell;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplaceGameTest {
  private static final String PLAIN = "(;GM[4]SZ[15]RU[0];B[hh];W[ii])";

  @TempDir Path folder;

  private Path file(byte[] content) throws IOException {
    return Files.write(folder.resolve("games.sgf"), content);
  }

  private static GameRecord commented(String comment) throws IOException {
    return Records.parse(PLAIN).toBuilder().edit(1, node -> node.withComment(comment)).build();
  }

  private static List<Optional<GameRecord>> games(Path file) throws IOException {
    try (RecordReader reader = Records.open(file)) {
      return reader.stream().map(RecordItem::record).toList();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false, LF, 黑棋先行😀",
    "UTF-8, true, CRLF, 黑棋先行",
    "UTF-16LE, true, CRLF, ⠨⤩😀",
    "UTF-16BE, true, CR, ⠨⤩😀",
    "GB18030, false, CRLF, 黑棋先行",
    "windows-1252, false, CR, Soosõrv für Anfänger"
  })
  void oneGameChangesAndEveryOtherByteStays(Charset charset, boolean mark, String ends, String text)
      throws IOException {
    String end = ends.replace("CR", "\r").replace("LF", "\n");
    String other = "(;GM[4]CA[" + charset + "]SZ[15] C[:-) " + text + " (((]" + end + ";B[aa])";
    String head = (mark ? "\uFEFF" : "") + other + end + "a note :)" + end + "  ";
    String tail = " " + end + end + other;
    Path file = file((head + PLAIN + tail).getBytes(charset));
    GameRecord record = commented(text + "\nmore");

    Records.replace(file, 2, record);

    String game = Records.toSgf(record).strip().replace("\n", end).replace("UTF-8", charset.name());
    assertThat(file).hasBinaryContent((head + game + tail).getBytes(charset));
    assertThat(games(file).get(1)).contains(record);

    assertThat(Records.append(file, record)).isEqualTo(4);
    assertThat(file).hasBinaryContent((head + game + tail + end + game + end).getBytes(charset));
  }

  @Test
  void placesAreCountedAsTheReaderCountsThemAmongBrokenGames() throws IOException {
    List<String> parts =
        List.of(
            PLAIN,
            "(;FF[4]PB[engine[v2]];B[aa](;W[bb])(;W[cc]C[\\(;SZ[9\\]]))",
            "(;GM[4]SZ[15];B[hh]",
            "(;GM[4]SZ[15];B[hh]C[cut off",
            "(;GM[4]SZ[99];B[hh])",
            PLAIN + ";W[aa])",
            PLAIN + " text (in brackets)\n");
    Random random = new Random(1);
    GameRecord record = commented("new");
    for (int round = 0; round < 25; round++) {
      StringBuilder text = new StringBuilder(PLAIN);
      random.ints(5, 0, parts.size()).forEach(part -> text.append(parts.get(part)));
      Path file = file(text.toString().getBytes(UTF_8));
      List<Optional<GameRecord>> expected = new ArrayList<>(games(file));
      for (int game = 1; game <= expected.size(); game++) {
        if (expected.get(game - 1).isPresent()) {
          Records.replace(file, game, record);
          expected.set(game - 1, Optional.of(record));
          assertThat(games(file)).as("game %d of %s", game, text).isEqualTo(expected);
        }
      }
      expected.add(Optional.of(record));
      assertThat(Records.append(file, record)).isEqualTo(expected.size());
      assertThat(games(file)).as("after %s", text).isEqualTo(expected);
    }
  }

  @Test
  void whatWouldLoseSomethingIsRefusedAndTheFileStays() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(PLAIN.getBytes(UTF_8));
    }
    byte[] latin = (PLAIN + "(;GM[4]CA[windows-1252]PB[Soosõrv])").getBytes("windows-1252");

    assertRefused(latin, 1, "windows-1252, cannot hold '黑'");
    assertRefused(packed.toByteArray(), 1, "compressed");
    assertRefused("h8 i9\nh8 h9\n".getBytes(UTF_8), 1, "the file is pos");
    assertRefused(PLAIN.getBytes(UTF_8), 2, "no whole game");
    assertRefused(("(;GM[4];B[hh]" + PLAIN).getBytes(UTF_8), 1, "no whole game");
  }

  private void assertRefused(byte[] content, int game, String why) throws IOException {
    Path file = file(content);
    GameRecord record = commented("黑");
    assertThatThrownBy(() -> Records.replace(file, game, record))
        .isInstanceOf(RecordException.class)
        .hasMessageContaining(why);
    assertThat(file).hasBinaryContent(content);
    assertThat(folder.toFile().list()).containsExactly("games.sgf");
  }

  @Test
  void aDeletedVariationLeavesTheRestAndNeverTakesOverAResult() throws IOException {
    String tree = "(;GM[4]SZ[15]RU[0]%s;B[hh](;W[ii];B[jj])(;W[hi]))";
    GameRecord open = Records.parse(tree.formatted(""));
    GameRecord won = Records.parse(tree.formatted("RE[B+R]"));

    RecordCursor parent = RecordCursor.of(open, List.of(0, 0)).delete();
    assertThat(parent).hasToString("h8");
    assertThat(parent.record()).isEqualTo(Records.parse("(;GM[4]SZ[15]RU[0];B[hh];W[hi])"));

    RecordCursor cut = RecordCursor.of(won, List.of(0, 0)).delete();
    assertThat(cut.record().game().moves()).containsExactly(Cell.parse("h8"));
    assertThat(cut.branches()).map(RecordCursor::toString).containsExactly("h8 h7");

    assertThat(RecordCursor.of(won).end().play(Cell.parse("a1")).delete().record()).isEqualTo(won);
    assertThatThrownBy(RecordCursor.of(won)::delete).isInstanceOf(IllegalStateException.class);
  }
}
