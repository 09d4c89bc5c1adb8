package dev.gomoku.core.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.RecordedResult.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfTest {
  @Test
  void writesPlainSgfWithAVersion() throws IOException {
    assertThat(Records.toSgf(Records.parse(SampleRecords.SGF)))
        .isEqualTo(
            """
            (;FF[4]GM[4]CA[UTF-8]XV[1]SZ[15]RU[4]PB[Ada]PW[Bo]EV[Club night]DT[2024-05-31]RE[B+]
            ;B[hh]C[Centre];W[hg]LB[ih:A]
            (;B[ih]TE[1];W[ig];B[jh];W[jg];B[kh];W[kg];B[lh])
            (;B[aa];W[]))
            """);
    assertThatThrownBy(() -> Records.parse("(;XV[2])")).hasMessageContaining("version 2");
  }

  @ParameterizedTest
  @CsvSource({"19, pass", "20, t1", "26, t7"})
  void ttIsAPassOnlyOnSmallBoards(int side, String move) throws IOException {
    assertThat(Records.parse("(;SZ[" + side + "];B[tt])").game()).hasToString(move);
  }

  @Test
  void readsTheDialectOfCGomokuCli() throws IOException {
    GameRecord record =
        Records.parse(
            "(;FF[4]GM[4]EV[a[1] x b[2]]RU[1]SZ[15]PB[a[1]]PW[b]RE[W+1]TE[White win by time forfeit];B[hh]C[opening move];W[ii]C[123ms])");

    assertThat(record.rules()).isEqualTo(Rules.standard());
    assertThat(record.event()).contains("a[1] x b[2]");
    assertThat(record.player(Side.BLACK)).contains("a[1]");
    assertThat(record.result())
        .contains(
            RecordedResult.win(Side.WHITE, Reason.TIMEOUT).withDetail("White win by time forfeit"));
    assertThat(record.moveNodes().get(1).time()).contains(Duration.ofMillis(123));
  }

  @Test
  void readsTheDialectOfIwzq() throws IOException {
    GameRecord record =
        Records.parse("(;US[save from iwzq.com]CP[杯]5A[G9，G10]RE[白胜]SZ[15];B[hh];)");

    assertThat(record.rules()).isEqualTo(Rules.renju());
    assertThat(record.event()).contains("杯");
    assertThat(record.root().properties()).containsEntry("5A", List.of("G9，G10"));
    assertThat(record.result().flatMap(RecordedResult::winner)).contains(Side.WHITE);
  }

  @Test
  void readsASetUpInTheFirstNodes() throws IOException {
    assertThat(Records.parse("(;SZ[5:7];AddBlack[aa:ab]AW[ee];W[cc])").game())
        .hasToString("black:a6,a7 white:e3 turn:white moves:c5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ";B[hh];W[hh];B[aa] | 1 | ILLEGAL_MOVE | move 2 (h8) is illegal, so the game stops before it: the point is occupied",
        ";B[hh];B[aa] | 1 | ILLEGAL_MOVE | White's turn",
        ";B[hh];W[az] | 1 | ILLEGAL_MOVE | move 2 ('az')",
        "RU[4];B[gh];W[aa];B[ih];W[ca];B[hg];W[ea];B[hi];W[ga];B[hh];W[ia] | 8 | ILLEGAL_MOVE | double-three",
        "AB[aa:da]PL[B];B[ea];W[hh] | 1 | MOVES_AFTER_END | move 2 (h8)",
        "AB[aa:da]PL[B]RE[W+];B[ea] | 1 | RESULT_CONTRADICTED | White wins",
        "RE[B+five connection];B[hh] | 1 | RESULT_NOT_SHOWN | Black wins (run)",
        ";B[hh];AW[aa];W[bb] | 1 | SKIPPED | set up after move 1"
      })
  void aFaultyGameOpensWithAWarning(String nodes, int ply, Kind kind, String words)
      throws IOException {
    GameRecord record = Records.parse("(;SZ[15]" + nodes + ")");

    assertThat(record.game().ply()).isEqualTo(ply);
    assertThat(record.warnings()).extracting(Notice::kind).containsExactly(kind);
    assertThat(record.warnings().get(0).message()).contains(words);
    assertThat(Records.parse(Records.toSgf(record))).isEqualTo(record);
  }

  @ParameterizedTest
  @ValueSource(strings = {"B+", "白胜", "B+DRAW"})
  void aResultWithNoReasonNeedNotShowOnTheBoard(String result) throws IOException {
    GameRecord record = Records.parse("(;SZ[15]RE[" + result + "];B[hh])");

    assertThat(record.result().map(RecordedResult::reason)).contains(Reason.UNSTATED);
    assertThat(record.game().isOver()).isFalse();
    assertThat(record.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;SZ[15];B[hh]",
        "(;SZ[15];B[h",
        "(;SZ[15]C[cut",
        "(;SZ[15];B",
        "(;SZ[15];B[hh]?)",
        "(;SZ[99])",
        ";B[hh])",
        "(;SZ[15](;B[hh]",
        "(;FF[4"
      })
  void aBrokenGameTakesNoOtherWithIt(String broken) {
    List<String> items =
        SampleRecords.outline(
            SampleRecords.items("(;SZ[15];B[aa])\n" + broken + "\n(;SZ[15];B[bb])"));

    assertThat(items).hasSize(3).startsWith("a15").endsWith("b14");
    assertThat(items.get(1)).matches("game 2, line [23]: .*");
  }

  @Test
  void anOpenBracketMayStandBeforeAVeryLongName() throws IOException {
    GameRecord record = Records.parse("(;" + "O".repeat(90) + "[4]PW[[9])");

    assertThat(Records.parse(Records.toSgf(record))).isEqualTo(record);
  }

  @Test
  void aGameQuotedInACommentIsText() throws IOException {
    assertThat(Records.parse("(;C[see (;SZ[9\\];B[aa\\])])").root().comment())
        .contains("see (;SZ[9];B[aa])");
  }
}
