package dev.gomoku.core.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LosingFoulTest {
  private static final String NODES = ";B[gh];W[ao];B[ih];W[co];B[hi];W[eo];B[hg];W[go];B[hh]";
  private static final Game BEFORE = Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1");
  private static final Game LOST = BEFORE.playRefereed(Cell.parse("h8"));
  private static final ReadOptions RENJU = ReadOptions.defaults().withRules(Rules.renju());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;SZ[15]" + NODES + ")",
        "(;SZ[15]RE[W+]" + NODES + ")",
        "(;SZ[15]RE[W+R]" + NODES + ";C[Oops])",
        "g8 a1 i8 c1 h7 e1 h9 g1 h8",
        "g8 a1 i8 c1 h7 e1 h9 g1 h8 0-1",
        "<database><game bresult='0'><move>g8 a1 i8 c1 h7 e1 h9 g1 h8</move></game></database>"
      })
  void aFoulAsTheLastMoveLoses(String text) throws IOException {
    GameRecord record = Records.parse(text, RENJU);

    assertThat(record.game()).isEqualTo(LOST);
    assertThat(record.game().foul()).contains(Foul.DOUBLE_THREE);
    assertThat(record.game().refereedMoves()).hasSize(9).endsWith(Cell.parse("h8"));
    assertThat(record.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"RE[B+]" + NODES, "RE[0]" + NODES, NODES + ";W[aa]", "RE[W+]" + NODES + ";;W[?]"})
  void aFoulThatNobodyClaimedIsAWarning(String nodes) throws IOException {
    GameRecord record = Records.parse("(;SZ[15]" + nodes + ")", RENJU);

    assertThat(record.game()).isEqualTo(BEFORE);
    assertThat(record.game().resign(Side.BLACK).foul()).isEmpty();
    assertThat(record.warnings()).extracting(Notice::kind).contains(Notice.Kind.ILLEGAL_MOVE);
  }

  @Test
  void everyWriterKeepsTheFoul() throws IOException {
    for (RecordFormat format : RecordFormat.values()) {
      if (format.isWritable() && format.isText()) {
        StringBuilder text = new StringBuilder();

        assertThat(RecordWriter.to(text, format).write(GameRecord.of(LOST)))
            .noneMatch(notice -> notice.message().matches(".*the (moves|result).*"));
        assertThat(Records.parse(text.toString(), RENJU).game()).as("%s", text).isEqualTo(LOST);
      }
    }
  }

  @Test
  void aFoulRightAfterASetUpIsKept() throws IOException {
    Game lost =
        Notation.parseGame("black:g8,i8,h7,h9 turn:black", Rules.renju(), BEFORE.size())
            .playRefereed(Cell.parse("h8"));
    StringBuilder text = new StringBuilder();
    RecordWriter.to(text, RecordFormat.POS).write(GameRecord.of(lost));

    assertThat(Records.parse(text.toString(), RENJU).game()).isEqualTo(lost);
  }
}
