package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.Notice.Kind;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An encoding that is stated wins, and any other is detected and named. */
class EncodingTest {
  private static final Charset GBK = Charset.forName("GBK");
  private static final String CHINESE = "这一手是黑棋最好的选择，白棋已经没有办法防守了";

  private static List<String> charsetNotices(GameRecord record) {
    return record.assumptions().stream()
        .filter(notice -> notice.kind() == Kind.CHARSET)
        .map(Notice::message)
        .toList();
  }

  private static GameRecord readAs(Charset charset, byte[] file) throws IOException {
    return SampleRecords.items(file, ReadOptions.defaults().withCharset(charset)).get(0).orThrow();
  }

  @ParameterizedTest
  @CsvSource({
    "GBK, GBK, 曹冬",
    "gb2312, GBK, 王堃",
    "Big5, Big5, 也許",
    "Shift_JIS, windows-31j, 髙橋",
    "KOI8-R, KOI8-R, Ян",
    "ISO-8859-1, windows-1252, Šárka",
    "UTF-16, UTF-8, Björn",
    "nonsense, UTF-8, Björn"
  })
  void aGameIsReadAsItsCaSays(String stated, String real, String name) throws IOException {
    GameRecord record =
        SampleRecords.first(("(;CA[" + stated + "]PB[" + name + "])").getBytes(real));

    assertThat(record.player(Side.BLACK)).contains(name);
    assertThat(charsetNotices(record)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "GB18030, " + CHINESE,
    "Big5, 這一手是許多人的選擇",
    "Shift_JIS, この手は黒の勝ちです",
    "EUC-KR, 흑이 이기는 수입니다",
    "KOI8-R, Черные выигрывают: у белых нет защиты",
    "windows-1252, Björn Müller"
  })
  void anyOtherIsDetectedAndNamed(String charset, String text) throws IOException {
    GameRecord record = SampleRecords.first(("(;C[" + text + "];B[hh])").getBytes(charset));

    assertThat(record.root().comment()).contains(text);
    assertThat(charsetNotices(record))
        .containsExactly("assumed the encoding " + charset + ": --charset names another");
  }

  @Test
  void theUserOverrulesTheFileAndASecondByteIsNotSyntax() throws IOException {
    Charset big5 = Charset.forName("Big5");
    byte[] file = "(;CA[UTF-8]C[也許];B[hh])".getBytes(big5);

    assertThat(new String(file, ISO_8859_1)).contains("\\]");
    assertThat(readAs(big5, file).root().comment()).contains("也許");
  }

  @Test
  void bytesThatDoNotFitTheStatedEncodingGetAWarning() throws IOException {
    assertThat(SampleRecords.first("(;CA[UTF-8]C[é ])".getBytes(ISO_8859_1)).warnings())
        .singleElement()
        .matches(notice -> notice.kind() == Kind.DAMAGED && notice.message().contains("--charset"));
  }

  @Test
  void utf16WithoutAMarkMustBeNamed() throws IOException {
    byte[] file = "h8 i9 j10\n".getBytes(UTF_16LE);

    assertThat(SampleRecords.items(file)).singleElement().asString().contains("--charset");
    assertThat(readAs(UTF_16LE, file).game()).hasToString("h8 i9 j10");
  }

  @Test
  void textThatComesLateIsDetectedAndEachGameMayStateItsOwn() throws IOException {
    byte[] file =
        Bytes.concat(
            ("(;C[" + "x".repeat(200_000) + "])").getBytes(UTF_8),
            "(;CA[UTF-8]PB[五子棋])".getBytes(UTF_8),
            ("(;PB[曹冬])(;PB[" + CHINESE + "])").getBytes(GBK));

    assertThat(SampleRecords.records(file))
        .extracting(record -> record.player(Side.BLACK).orElse(""))
        .containsExactly("", "五子棋", "曹冬", CHINESE);
  }

  @Test
  void aTreesShortCommentIsReadAsItsLongerOnesAre() throws IOException {
    HexFormat hex = HexFormat.of();
    String first = "7808" + hex.formatHex("曹冬".getBytes(GBK)) + "0000";
    String second = "8848" + hex.formatHex(CHINESE.getBytes(GBK)) + "0000";

    GameRecord record = SampleRecords.first(SampleRecords.renLib(first + "E100 D200" + second));

    assertThat(record.moveNodes())
        .extracting(node -> node.comment().orElse(""))
        .containsExactly("曹冬", "", "", CHINESE);
    assertThat(charsetNotices(record)).singleElement().asString().contains("GB18030");
  }
}
