package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.records.common.InputLimits;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InputLimitsTest {
  @Test
  void aDeepTreeNeedsNoStack() throws IOException {
    int depth = 50_000;
    GameRecord record =
        Records.parse("(;SZ[15]" + "(;B[aa]".repeat(depth) + ")(;)".repeat(depth) + ")");
    GameRecord back = Records.parse(Records.toSgf(record));

    assertThat(record.moveNodes()).hasSize(depth);
    assertThat(back).isEqualTo(record).hasSameHashCodeAs(record);
    assertThat(record.toString()).endsWith("(100001 nodes)");
  }

  @Test
  void aMillionParenthesesAreOneError() {
    assertThat(SampleRecords.outline(SampleRecords.items("(".repeat(1_000_000))))
        .singleElement()
        .asString()
        .contains("expected a ';'");
    assertThat(
            SampleRecords.outline(
                SampleRecords.items("(".repeat(1_000_000) + ")".repeat(1_000_000))))
        .singleElement()
        .asString()
        .contains("expected a ';'");
  }

  @Test
  void aGamePastALimitIsNamedAndTheNextIsRead() {
    String next = "(;SZ[15];B[hh])";

    assertThat(
            SampleRecords.outline(
                SampleRecords.items("(;C[" + "x".repeat(InputLimits.TEXT + 1) + "])" + next)))
        .containsExactly("game 1, line 1: a value is past the limit of 1,048,576 characters", "h8");
  }

  @Test
  void aLongGameThatIsBrokenEarlyTakesNoOtherWithIt() {
    String broken = "(;SZ[15];?" + ";C[a[1] b]".repeat(20_000) + ")";
    List<RecordItem> items = SampleRecords.items(broken + "(;B[hh])");

    assertThat(SampleRecords.outline(items)).hasSize(2).endsWith("h8");
  }

  @Test
  void aSetUpOfEndlessRectanglesIsRefused() {
    assertThat(
            SampleRecords.outline(
                SampleRecords.items("(;SZ[9]" + ";AE[aa:bb]".repeat(20_000) + ")")))
        .containsExactly("game 1, line 1: the set-up is past the limit of 10,000 values");
  }

  @Test
  void warningsAreNotWithoutEnd() throws IOException {
    assertThat(Records.parse("title\n".repeat(500) + "h8").warnings())
        .hasSize(51)
        .last()
        .extracting(Notice::message)
        .isEqualTo("more warnings are not listed");
  }

  @Test
  void randomBytesAreOneError() {
    Random random = new Random(1);
    for (int i = 0; i < 50; i++) {
      byte[] noise = new byte[5000];
      random.nextBytes(noise);
      assertThat(SampleRecords.outline(SampleRecords.items(noise)))
          .containsExactly(
              "this is not text, and no record in a known format; UTF-16 needs a byte order mark or --charset");
    }
  }

  @Test
  void anEmptyInputSaysSo() {
    assertThat(SampleRecords.outline(SampleRecords.items(" \n")))
        .containsExactly("there is no game in it");
  }

  @Test
  void aCutOffArchiveGivesItsFirstGames() throws IOException {
    byte[] packed = SampleRecords.gzip(SampleRecords.SGF.repeat(500).getBytes(UTF_8));

    List<String> items =
        SampleRecords.outline(SampleRecords.items(Arrays.copyOf(packed, packed.length / 2)));

    assertThat(items.get(0)).isEqualTo(SampleRecords.MOVES);
    assertThat(items.get(items.size() - 1)).endsWith("the file is cut off");
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"RENLIB", "BINPOS"})
  void anEndlessInputIsStreamed(RecordFormat format) {
    byte[] sample = SampleRecords.of(format);
    InputStream endless =
        new InputStream() {
          private int count;

          @Override
          public int read() {
            assertThat(count).isLessThan(1 << 20);
            return sample[count++ % sample.length];
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            into[offset] = (byte) read();
            return 1;
          }
        };

    assertThat(Records.open(endless, "", ReadOptions.defaults()).stream().limit(3).toList())
        .hasSize(3)
        .allMatch(item -> item.record().isPresent());
  }
}
