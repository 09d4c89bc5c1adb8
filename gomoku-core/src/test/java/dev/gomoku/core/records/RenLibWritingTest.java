package dev.gomoku.core.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenLibWritingTest {
  private static final String HEADER = "ff52656e4c6962ff03%sffffffffffffffffffff";
  private static final String CHINESE = "黑棋在这里已经取得了必胜的局面，白棋没有任何办法可以防守。";

  private Path file;

  @BeforeEach
  void nameFile(@TempDir Path folder) {
    file = folder.resolve("study.lib");
  }

  private static GameRecord sgf(String nodes) throws RecordException {
    return Records.parse("(;GM[4]SZ[15]CA[UTF-8]" + nodes + ")");
  }

  private List<String> write(GameRecord... records) throws IOException {
    return Lists.transform(
        Records.write(List.of(records), file, RecordFormat.RENLIB), Notice::message);
  }

  private String bytes() throws IOException {
    return HexFormat.of().formatHex(Files.readAllBytes(file));
  }

  @Test
  void theBytesAreRenLibs() throws IOException {
    GameRecord tree = sgf(";B[hh]C[T\na\nb]LB[hg:A][aa:xy](;W[hg]HO[1])(;W[ig]XS[1];B[oo])");

    assertThat(write(tree)).isEmpty();
    assertThat(bytes())
        .isEqualTo(
            HEADER.formatted("00")
                + "7808"
                + "5408610d0a620000"
                + "68d1"
                + "00014100"
                + "6984"
                + "ef40"
                + "0143"
                + "000178790000");
    assertThat(Records.read(file)).isEqualTo(tree);

    write(sgf(";B[hh];W[]"));
    assertThat(bytes()).isEqualTo(HEADER.formatted("04") + "0000" + "7800" + "0040");
  }

  @Test
  void aRootsNotesAnyFirstMovesAndAnEmptyTreeComeBack() throws IOException {
    for (String nodes :
        List.of(
            "",
            "C[Only this.]",
            "LB[hh:A]",
            "C[Root];B[hh]",
            "(;B[aa])(;B[aa];W[bb])",
            ";B[hh]C[" + "long ".repeat(40) + "\nline]")) {
      assertThat(write(sgf(nodes))).isEmpty();
      assertThat(Records.read(file)).as(nodes).isEqualTo(sgf(nodes));
    }
  }

  @Test
  void severalRecordsBecomeOneTree() throws IOException {
    assertThat(
            write(
                sgf(";B[hh]C[One];W[hg]"),
                sgf(";B[hh];C[Two];W[ig]"),
                sgf("AB[hh]PL[W];W[hg];B[aa]")))
        .containsOnlyOnce("renlib cannot hold separate games, which become one tree");

    assertThat(Records.read(file)).isEqualTo(sgf(";B[hh]C[One\nTwo](;W[hg];B[aa])(;W[ig])"));
  }

  @Test
  void whatALibraryCannotHoldIsNamedOrRefused() throws IOException {
    assertThat(
            write(sgf("PB[Ada]RU[4];B[hh]LB[hg:A](;W[hg]N[Lost]C[a\0b])(;W[ig]BM[1]TR[aa];W[aa])")))
        .map(message -> message.replace("renlib cannot hold ", ""))
        .containsExactly(
            "the players",
            "the rule renju",
            "lines with a move out of turn, a move off the board or a set-up",
            "the names of moves that also have a label",
            "marks",
            "some characters in UTF-8, which became '?'",
            "other properties (TR)");
    assertThat(Records.read(file)).isEqualTo(sgf(";B[hh]LB[hg:A](;W[hg]C[a?b])(;W[ig])"));
    assertThatThrownBy(() -> write(Records.parse("(;GM[4]SZ[19];B[hh])")))
        .hasMessageContaining("only 15x15");
    assertThatThrownBy(() -> RecordWriter.to(new StringBuilder(), RecordFormat.RENLIB))
        .hasMessageContaining("only to a file");
    assertThatThrownBy(
            () -> RecordWriter.toFile(file, RecordFormat.RENLIB, StandardCharsets.UTF_16))
        .hasMessageContaining("cannot be written in UTF-16");
  }

  @Test
  void aLibraryKeepsItsCodePageEvenByWayOfSgf() throws IOException {
    GameRecord chinese = sgf(";B[hh]C[" + CHINESE + "]");
    assertThat(write(chinese)).singleElement().asString().contains("UTF-8");
    try (RecordWriter writer =
        RecordWriter.toFile(file, RecordFormat.RENLIB, Charset.forName("GBK"))) {
      assertThat(writer.write(chinese)).isEmpty();
      writer.commit();
    }
    String inGbk = bytes();

    assertThat(write(Records.parse(Records.toSgf(Records.read(file))))).isEmpty();
    assertThat(bytes())
        .isEqualTo(inGbk)
        .contains(HexFormat.of().formatHex(CHINESE.getBytes("GBK")));
  }

  @Test
  void aCommentInAnotherEncodingKeepsItsBytesUntilItIsChanged() throws IOException {
    String western = HEADER.formatted("00") + "7848" + "f620d600";
    Files.write(file, HexFormat.of().parseHex(western));
    GameRecord read =
        Records.read(file, ReadOptions.defaults().withCharset(Charset.forName("GBK")));

    assertThat(write(read)).isEmpty();
    assertThat(bytes()).isEqualTo(western);

    write(read.toBuilder().edit(1, node -> node.withComment("a")).build());
    assertThat(bytes()).endsWith("78486100");
  }

  @Test
  void aLibraryIsReplacedOnlyWithoutLoss() throws IOException {
    write(sgf(";B[hh]"));
    Records.replace(file, 1, sgf("RU[4];B[hh]C[New]"));
    assertThat(Records.read(file)).isEqualTo(sgf(";B[hh]C[New]"));
    byte[] before = Files.readAllBytes(file);

    assertThatThrownBy(() -> Records.replace(file, 1, sgf(";B[hh]TE[1]")))
        .hasMessageContaining("marks");
    assertThatThrownBy(() -> Records.replace(file, 2, sgf(""))).isInstanceOf(RecordException.class);
    assertThatThrownBy(() -> Records.append(file, sgf(""))).isInstanceOf(RecordException.class);
    assertThat(file).hasBinaryContent(before);

    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(before);
    }
    assertThatThrownBy(() -> Records.replace(file, 1, sgf(""))).hasMessageContaining("compressed");
  }
}
