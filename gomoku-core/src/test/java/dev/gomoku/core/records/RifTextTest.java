package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import dev.gomoku.core.Side;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The encoding and the entities of RenjuNet's XML. */
class RifTextTest {
  private static final String GAME = "<game black='1' white='2'><move>h8</move></game></database>";

  private static String player(int id, String name) {
    return "<player id='" + id + "' name='" + name + "'/>";
  }

  private static byte[] file(String encoding, String name, Charset charset) {
    String declaration = "<?xml version='1.0'\n encoding = '" + encoding + "'?>";
    return (declaration + "<database>" + player(1, name) + player(2, "B") + GAME).getBytes(charset);
  }

  @Test
  void brokenXmlIsStillAnError() {
    assertThat(SampleRecords.outline(SampleRecords.items("<database><game><a></game></database>")))
        .singleElement()
        .asString()
        .contains("not well-formed");
  }

  @Test
  void oneBadByteIsOneReplacementCharacter() throws IOException {
    GameRecord record =
        SampleRecords.first(
            Bytes.concat(
                ("<?xml version='1.0'?><database>" + player(1, "Jörg")).getBytes(ISO_8859_1),
                (player(2, "Tõnu Käär") + GAME).getBytes(UTF_8)));

    assertThat(record.player(Side.BLACK)).contains("J\uFFFDrg");
    assertThat(record.player(Side.WHITE)).contains("Tõnu Käär");
    assertThat(record.warnings()).extracting(Notice::kind).containsExactly(Notice.Kind.DAMAGED);
  }

  @ParameterizedTest
  @CsvSource({
    "ISO-8859-1, ISO-8859-1, Ã¤Ã¤Ã¤",
    "KOI8-R, KOI8-R, Иван",
    "GBK, GBK, 曹冬",
    "UTF-16, UTF-16, Käär",
    "UTF-16, UTF-8, Käär"
  })
  void theStatedEncodingIsUsed(String stated, String real, String name) throws IOException {
    GameRecord record = SampleRecords.first(file(stated, name, Charset.forName(real)));

    assertThat(record.player(Side.BLACK)).contains(name);
    assertThat(record.assumptions()).extracting(Notice::kind).doesNotContain(Notice.Kind.CHARSET);
  }

  @Test
  void anUnknownEncodingIsRefusedUnlessAnOptionReplacesIt() throws IOException {
    byte[] file = file("martian", "Jörg", ISO_8859_1);
    ReadOptions latin = ReadOptions.defaults().withCharset(ISO_8859_1);

    assertThat(SampleRecords.outline(SampleRecords.items(file)))
        .singleElement()
        .asString()
        .contains("encoding 'martian' is unknown");
    assertThat(SampleRecords.items(file, latin).get(0).orThrow().player(Side.BLACK))
        .contains("Jörg");
  }

  @ParameterizedTest
  @CsvSource({
    "&copy; K&auml;&auml;r &Scaron;&oslash;, © Käär Šø",
    "&amp;copy; &#228;&lt;, &copy; ä<",
    "R&D &nothing; &, R&D &nothing; &",
    "<![CDATA[&copy;]]>&copy;, &copy;©"
  })
  void undeclaredEntitiesAreResolvedOrStayText(String xml, String text) throws IOException {
    GameRecord record = Records.parse("<database><game><info>" + xml + "</info></game></database>");

    assertThat(record.root().comment()).contains(text);
  }

  @Test
  void aSlashBeforeABadMoveIsAWarningToo() throws IOException {
    GameRecord record = Records.parse("<game><move>h8 h9/i9 oops</move></game>");

    assertThat(record.game()).hasToString("h8 h9");
    assertThat(record.warnings())
        .extracting(Notice::kind)
        .containsExactly(Notice.Kind.ILLEGAL_MOVE);
  }
}
