package dev.gomoku.demo.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordsTest extends ControllerRig {
  private static final String SGF =
      "(;GM[4]SZ[15]PB[Ann]RE[W+T]C[Round 1];B[hh]C[Centre](;W[ig])(;W[hg]))";

  private GameRecord record;

  @BeforeEach
  void open() throws IOException {
    record = Records.parse(SGF);
    start(Session.open(record));
  }

  @Test
  void aMoveAndACommentAreAddedAndAllElseStays() throws IOException {
    assertThat(english.notes(controller)).contains("Recorded result: White wins");
    controller.replay().seek(1);
    play("h9");
    assertThat(controller.isSaved()).isTrue();
    controller.replay().seek(1);
    play("a1");
    controller.tree().comment("Far away");
    assertThat(controller.isSaved()).isFalse();
    assertThat(controller.session().record())
        .isEqualTo(Records.parse(SGF.replace("]))", "])(;W[ao]C[Far away]))")));
  }

  @Test
  void theRuleChangesWhereTheRecordStands() {
    controller.tree().switchBranch(1);
    controller.tree().changeRules(Rules.renju());
    assertThat(controller.shown()).isEqualTo(Game.start(Rules.renju()).play("h8 h9"));
    assertThat(controller.session().record().root()).isEqualTo(record.root());
    assertThat(controller.isSaved()).isTrue();
  }

  @Test
  void aPastedTextTakesThePresentRuleAndBoardWhereItNamesNone() throws Exception {
    Game present = Game.start(Rules.renju(), BoardSize.square(19));
    for (String text : List.of("https://www.gomocalc.com/#/h8i9h9", "h8 i9\nh9")) {
      assertThat(RecordFile.read(text, present).only().game()).isEqualTo(present.play("h8 i9 h9"));
    }
    assertThat(RecordFile.read("...\n.X.\n...", present).only().size())
        .isEqualTo(BoardSize.square(3));
    assertThat(RecordFile.read(SGF + SGF, present).items()).hasSize(2);
    start(Session.open(RecordFile.read(SGF, present).only()));
    assertThat(english.notes(controller)).last().asString().contains("states no rule", "Renju");
  }

  @Test
  void aLongFileIsReadAPageAtATime(@TempDir Path folder) throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("many.sgf"),
            SGF.repeat(RecordFile.PAGE_SIZE) + "(;GM[4]SZ[15]PB[Last];B[aa])");

    RecordFile first = RecordFile.read(file, controller.shown());
    RecordFile second = first.turn(1);

    assertThat(first.items()).hasSize(RecordFile.PAGE_SIZE);
    assertThat(first.hasMore()).isTrue();
    assertThat(second.items())
        .singleElement()
        .matches(
            item -> item.record().orElseThrow().player(Side.BLACK).orElseThrow().equals("Last"));
    assertThat(second.hasMore()).isFalse();
    assertThat(second.turn(-1).offset()).isZero();
  }
}
