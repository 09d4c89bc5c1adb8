package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Iterator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveLinesTest {
  /** Reads a pipe whose writer has sent this text, and now waits for an answer. */
  private static Iterator<RecordItem> itemsOf(String sent, ReadOptions options) {
    InputStream silence =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("the reader waits for more than it needs");
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            return read();
          }
        };
    InputStream pipe =
        new SequenceInputStream(new ByteArrayInputStream(sent.getBytes(UTF_8)), silence);
    return Records.open(pipe, "-", options).iterator();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h8i9\n",
        "H8, I9\r\n",
        "\n# my games\nh8 i9 1-0\n",
        "black:h8 white:i9\n",
        "black:h8 moves:i9\n"
      })
  void aLineIsAnsweredBeforeTheNextArrives(String sent) throws IOException {
    GameRecord record = itemsOf(sent, ReadOptions.defaults()).next().orThrow();

    assertThat(record.game().board().stoneCount()).isEqualTo(2);
  }

  @Test
  void soAreLaterLinesOfEveryKind() throws IOException {
    Iterator<RecordItem> items = itemsOf("h8i9\nj10\nｈ８\nh8 é\n", ReadOptions.defaults());

    assertThat(items.next().orThrow().game()).hasToString("h8 i9");
    assertThat(items.next().orThrow().game()).hasToString("j10");
    assertThat(items.next().orThrow().game()).hasToString("h8");
    assertThat(items.next().error().orElseThrow().origin().line()).hasValue(4);
  }

  @Test
  void aSingleMoveIsAGameOnceTheFormatIsGiven() throws IOException {
    ReadOptions moveLists = ReadOptions.defaults().withFormat(RecordFormat.POS);

    assertThat(itemsOf("h8\n", moveLists).next().orThrow().game()).hasToString("h8");
    assertThat(Records.parse("h8\ni9\nj10\nk11\nl12\n").game().ply()).isEqualTo(5);
  }

  @Test
  void aHeadingThatLooksLikeASetUpHidesNoRecord() throws IOException {
    assertThat(Records.parse("Black: Ada\n(;SZ[15];B[hh])\n").game()).hasToString("h8");
  }
}
