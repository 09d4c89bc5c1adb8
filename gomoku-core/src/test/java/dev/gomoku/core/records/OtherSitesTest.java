package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What people copy from other sites and programs: links, diagrams and parts of records. */
class OtherSitesTest {
  private static String text(String name) throws IOException {
    return Resources.toString(Resources.getResource(OtherSitesTest.class, "pasted/" + name), UTF_8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "playok-pass.txt @ standard @ c4 d6 e4 e5 f4 d4 pass g6 h7 j9",
        "renjuportal.txt @ freestyle @ h8 i9 j7 g9 k10",
        "playok-moves.txt @ standard @ c3 l7 f9",
        "playok-base64.txt @ standard @ c4 d6 e4 e5 f4 d4",
        "foul-digits.txt @ renju @ black:g8,h7,h9,i8 white:a1,c1,e1,g1 turn:black",
        "last-move-digits.txt @ freestyle @ black:h8,k7,l8 white:g9,j9 turn:white",
        "rule-name.sgf @ renju @ g8 a1 i8 c1 h7 e1 h9 g1",
        "one-game.rif @ renju @ h8 i9 j7 g9 k10",
        "contest-short.txt @ renju @ h8 i9 j7"
      })
  void eachIsReadFromAStreamAndFromAText(String name, String rule, String game) throws IOException {
    String text = text(name);

    assertThat(SampleRecords.records(text.getBytes(UTF_8)))
        .containsExactly(Records.parse(text.trim()))
        .allSatisfy(record -> assertThat(record.game()).hasToString(game))
        .allSatisfy(record -> assertThat(record.rules().id()).isEqualTo(rule));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "1. a1 b1 2. c1 white 3. -- -- 4. d1 e1 @ a1 b1 c1 pass d1 e1",
        "1. a1 b1 2. c1 black 3. -- d1 4. e1 -- 5. f1 @ a1 b1 c1 pass d1 e1 pass f1",
        "1. a1 b1 2. c1 d1 3. e1 -- 4. white -- 5. -- f1 @ a1 b1 c1 d1 e1 pass f1",
        "1. a1 b1 2. c1 d1 3. e1 -- 4. black -- 5. f1 @ a1 b1 c1 d1 e1 pass f1",
        "1. h8 -- 2. h9 -- 3. h6 white 4. -- i9 5. g9 -- 6. g7 g7 7. -- a1 8. -- a2 @ h8 h9 h6 i9 g7 a1 pass a2",
        "1. h8 -- 2. h9 -- 3. h6 black 4. i9 g9 5. -- g7 6. g7 -- 7. a1 @ h8 h9 h6 i9 g7 a1",
        "1. a1 b1 2. -- c1 3. d1 -- 4. e1 @ a1 b1 pass c1 d1 pass e1",
        "1. a1 b1 2. c1 d1 3. e1 -- @ a1 b1 c1 d1 e1",
        "1. h8 -- 2. h9 -- 3. h6 @ h8 h9 h6",
        "https://v1.renjuportal.com/board/?mv=00EE0e @ a15 o1 a1",
        "playok.com/p/?g=gm%2Bc3l7 @ c3 l7",
        "{B(H,8);W(I,9)} @ h8 i9",
        "B(H,8);~W(I,9); @ h8 i9",
        "<games><game><move>h8 i9</move></game></games> @ h8 i9",
        "<?xml version='1.0'?>~<game black='3'><move>h8 i9</move></game> @ h8 i9"
      })
  void otherFormsOfTheSame(String text, String game) throws IOException {
    GameRecord record =
        Records.parse(text.replace('~', '\n') + (text.startsWith("1.") ? " *" : ""));

    assertThat(record.game()).hasToString(game);
    assertThat(record.warnings()).isEmpty();
  }

  @Test
  void aLinkedRecordIsReadInEitherAlphabet() throws IOException {
    String record = text("playok-pass.txt").replace("ann", "Ðö???>>>");
    String plain = Base64.getEncoder().encodeToString(record.getBytes(UTF_8));
    String urlSafe = Base64.getUrlEncoder().withoutPadding().encodeToString(record.getBytes(UTF_8));

    assertThat(plain).contains("+", "/");
    for (String packed : List.of(plain, urlSafe, plain.replace("+", "%2B").replace("/", "%2F"))) {
      assertThat(Records.parse("<https://www.playok.com/p/?g=gm." + packed + ">"))
          .isEqualTo(Records.parse(record));
    }
    GameRecord shown = Records.parse(text("playok-base64.txt").trim() + "#2");
    assertThat(shown.game()).hasToString("c4 d6");
    assertThat(shown.player(Side.BLACK)).contains("ann");
    assertThat(shown.result()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "renjuportal.com/board?mvs=77869 @ cut off or damaged",
        "renjuportal.com/board?mvs=77f6 @ cut off or damaged",
        "https://a.example/?mv=7786 @ has no moves",
        "playok.com/p/?g=gm.W0V2Z @ not Base64",
        "playok.com/p/?g=gm.aGVsbG8 @ holds no PlayOK record",
        "playok.com/p/?g=gm.W0V2ZW50 @ in the link's record",
        "{C6;B(H,8)} @ Connect6",
        "<game id='7'><move>h8 i9 @ cut off",
        "3 . . . . .~2 . X 4 O .~1 . . . . . @ a digit on c2",
        "3 . . . . . . . . .~2 . 1 X . . . O 2 .~1 . . . . . . . . . @ '1' is no point"
      })
  void whatIsDamagedSaysHow(String text, String problem) {
    assertThatThrownBy(() -> Records.parse(text.replace('~', '\n'))).hasMessageContaining(problem);
  }

  @ParameterizedTest
  @CsvSource({"a", "h"})
  void aFoulAtTheEdgeIsNotTheRowsNumber(String column) throws IOException {
    boolean left = column.equals("a");
    List<String> rows =
        List.of(
            ". . . . . . . O",
            ". . . . . . . O",
            "X . . . . . . O",
            "X . . . . . . .",
            "X . . . . . . O",
            "4 X X X . . . .",
            ". . . . . . . O",
            ". . . . . . . O");
    for (String layout : List.of("%d %s", "%d %s %1$d", "%d | %s | %1$d")) {
      StringBuilder diagram = new StringBuilder();
      for (int i = 0; i < rows.size(); i++) {
        String row = left ? rows.get(i) : new StringBuilder(rows.get(i)).reverse().toString();
        diagram.append(layout.formatted(rows.size() - i, row)).append('\n');
      }

      assertThat(Records.parse(diagram.toString()).start().forbiddenCells())
          .as(layout)
          .containsOnlyKeys(Cell.parse(column + 3));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "RU[Jonsson], renju",
    "RU[Yamasyrv-8], renju",
    "RU[LianHuan-5], renju",
    "RU[Swap-5 free], renju",
    "RU[Soosyrv-8 (with indulgence)], renju",
    "RU[Swap gomoku + Taraguchi-10], renju",
    "RU[Gomoku - Pro], standard",
    "RU[Gomoku - Experimental], standard",
    "SO[https://www.renju.net/game/2/], renju",
    "EV[Jonsson], omok",
    "RU[Japanese], omok"
  })
  void renjuNetsNamesOfRules(String property, String rule) throws IOException {
    ReadOptions usual = ReadOptions.defaults().withUsualRules(Rules.omok());

    assertThat(Records.parse("(;" + property + ")", usual).rules().id()).isEqualTo(rule);
  }

  @Test
  void aGameCutOutOfTheDatabaseKeepsItsResultAndItsNumbers() throws IOException {
    GameRecord record = Records.parse(text("one-game.rif").replace("\"25\"", "\"11\""));

    assertThat(record.result().orElseThrow().winner()).isEmpty();
    assertThat(record.rules()).isEqualTo(Rules.standard());
    assertThat(record.root().properties().get("GC").get(0)).contains("black: 11", "rule: 11");
    assertThat(record.warnings()).isEmpty();
  }

  @Test
  void aGameThatIsTooLongIsOneErrorWhateverItsNumbers() {
    String padding = " ".repeat(500_000);
    StringBuilder numbered = new StringBuilder();
    for (long number : new long[] {1, 2, 3, 4, 999_999, 1_000_000, 99_999_999_999L}) {
      numbered.append(number).append(". h8").append(padding).append("i9\n");
    }
    String rec = "Ann\nBo\n" + "7,7,0\n".repeat(9) + ("7," + padding + "7,0\n").repeat(5) + "0\n";

    assertThat(
            SampleRecords.outline(
                Records.openText(
                        numbered + "1-0\n\n1. a1 b2",
                        ReadOptions.defaults().withFormat(RecordFormat.POS))
                    .stream()
                    .toList()))
        .satisfiesExactly(
            error -> assertThat(error).contains("the game"),
            next -> assertThat(next).isEqualTo("a1 b2"));
    assertThat(SampleRecords.items(rec)).singleElement().asString().contains("the game");
  }
}
