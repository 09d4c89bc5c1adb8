package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ascii;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.Notice.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each format's reader makes of its files. */
class FormatsTest {
  private static final ReadOptions DEFAULTS = ReadOptions.defaults();

  @ParameterizedTest
  @EnumSource(RecordFormat.class)
  void theFormatComesFromTheContent(RecordFormat format) throws IOException {
    for (byte[] file :
        List.of(SampleRecords.of(format), SampleRecords.gzip(SampleRecords.of(format)))) {
      RecordReader reader = Records.open(new ByteArrayInputStream(file), "misnamed.txt", DEFAULTS);
      GameRecord record = reader.iterator().next().orThrow();

      assertThat(reader.format()).contains(format);
      assertThat(record.game()).hasToString(SampleRecords.gameOf(format));
      assertThat(record.warnings()).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"RENLIB", "BINPOS"})
  void textAsPeopleSaveItGivesTheSameGames(RecordFormat format) throws IOException {
    String clean = new String(SampleRecords.of(format), UTF_8);
    List<GameRecord> expected = SampleRecords.records(SampleRecords.of(format));
    for (String text :
        List.of(
            clean.replace("\n", "\r\n"),
            clean.replace("\n", "\r"),
            clean.replace("\n", " \t\n\n"),
            clean.trim(),
            "\n\n" + clean + "\u001A",
            "My games (2024)\n" + clean,
            "我的棋谱\n" + clean,
            clean.replace(",", "，"))) {
      assertThat(SampleRecords.records(text.getBytes(UTF_8))).as(text).isEqualTo(expected);
      for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
        assertThat(SampleRecords.records(("\uFEFF" + text).getBytes(charset)))
            .as(text)
            .isEqualTo(expected);
      }
    }
    for (String text : List.of(Ascii.toUpperCase(clean), Ascii.toLowerCase(clean))) {
      assertThat(SampleRecords.first(text.getBytes(UTF_8)).game())
          .as(text)
          .isEqualTo(expected.get(0).game());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h8i9j10",
        "H8，I9，J10",
        "1. h8 i9 2. j10",
        "1. h8 i9\n2. j10",
        "1. h8\n2. i9\n3. j10\n",
        "Round 1\nh8 i9 j10\n# end",
        "\"h8,i9,j10\",,",
        "ｈ８　ｉ９　ｊ１０",
        "h8 i9 j10 1-0",
        "\"h8\",\"i9\",\"j10\"",
        "```\nh8i9j10\n```",
        "0.0,0.0, 1.0,-1.0, +2,−2"
      })
  void moveListsAsTyped(String text) throws IOException {
    assertThat(Records.parse(text).game()).hasToString("h8 i9 j10");
  }

  @Test
  void linesAreGamesUnlessTheyPlainlyRunOn() {
    assertThat(SampleRecords.outline(SampleRecords.items("1. h8i9j10\n2. h8h9h10"))).hasSize(2);
    assertThat(SampleRecords.outline(SampleRecords.items("1. h8 i9\n2. j10\n1. a1 b2\n2. c3")))
        .containsExactly("h8 i9 j10", "a1 b2 c3");
    assertThat(SampleRecords.outline(SampleRecords.items("h8\ni9\nj10\nk11\nl12")))
        .containsExactly("h8 i9 j10 k11 l12");
  }

  @Test
  void aMistypedLineIsAnErrorAndNotATitle() {
    assertThat(SampleRecords.outline(SampleRecords.items("hh8 i9 j10\na1 b2\nhello\nc3 d4 e")))
        .containsExactly(
            "game 1, line 1: 'hh8' at character 1 is not a move such as h8 or pass",
            "a1 b2",
            "game 3, line 3: 'hello' is no move list such as h8 i9, and no record in a known format",
            "game 4, line 4: 'e' at character 7 is not a move such as h8 or pass");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "o15|15",
        "p1|20",
        "a21|26",
        "-7,7, 0,0|15",
        "-10,0, 0,0|20",
        "0,10, 0,0|26",
        "(;B[oo];W[tt])|15",
        "(;B[pa];W[tt])|20",
        "(;AB[aa:za])|26"
      })
  void theSmallestUsualSizeIsAssumedAndSaid(String text, int side) throws IOException {
    GameRecord record = Records.parse(text);

    assertThat(record.size()).isEqualTo(BoardSize.square(side));
    assertThat(record.assumptions()).extracting(Notice::kind).contains(Kind.SIZE, Kind.RULES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"NaN,0, 1,1", "0,, 1,1, 2,, 3,3", "0,0, 1"})
  void aSpoiledFirstOpeningIsAnErrorAndNotATitle(String line) {
    assertThat(SampleRecords.outline(SampleRecords.items(line + "\n0,0, 1,1\n0,0, 2,2")))
        .containsExactly(
            "game 1, line 1: '" + line + "' is not pairs of offsets such as 0,0, 1,-1",
            "h8 i7",
            "h8 j6");
  }

  @Test
  void allTheOpeningsOfAListShareOneBoard() throws IOException {
    assertThat(SampleRecords.first("0,0, 1,1\n9,9, 1,1".getBytes(UTF_8)).game())
        .hasToString("k10 l9");
  }

  @Test
  void optionsOverrideAndSaySo() throws IOException {
    ReadOptions options =
        DEFAULTS.withRules(Rules.omok()).withSize(BoardSize.square(20)).withRows(RowDirection.DOWN);

    assertThat(Records.parse("a1 b2", options).game()).hasToString("a20 b19");
    assertThat(Records.parse("a1 b2", options).assumptions()).isEmpty();
    assertThat(Records.parse(SampleRecords.SGF, options).assumptions())
        .extracting(Notice::message)
        .containsExactly(
            "read as omok, as asked, although the file says renju",
            "read as 20x20, as asked, although the file says 15x15");
  }

  @Test
  void pointsWithNoHeaderAreAmbiguous() throws IOException {
    String points = "7,7,0\n8,8,0\n";

    assertThatThrownBy(() -> Records.parse(points)).hasMessageContaining("from 0, from 1");
    assertThat(Records.parse(points, DEFAULTS.withFormat(RecordFormat.REC)).game())
        .hasToString("h8 i7");
  }

  @Test
  void psqHasItsRuleInTheLeagueAndItsWinnerInTheName() throws IOException {
    GameRecord record = Records.parse(SampleRecords.PSQ);
    RecordReader named =
        Records.open(
            new ByteArrayInputStream(SampleRecords.of(RecordFormat.PSQ)),
            "a/0_4_10_2.psq",
            DEFAULTS);

    assertThat(record.rules()).isEqualTo(Rules.renju());
    assertThat(record.player(Side.WHITE)).contains("Bo");
    assertThat(record.moveNodes().get(1).time()).contains(Duration.ofMillis(120));
    assertThat(record.result()).isEmpty();
    assertThat(named.iterator().next().orThrow().warnings())
        .extracting(Notice::kind)
        .containsExactly(Kind.RESULT_CONTRADICTED);
  }

  @Test
  void piskvorksTrailerNamesSlots() throws IOException {
    GameRecord record = Records.parse("Piskvorky 20x20, 7:7, 1\n1,1,5\nAda\nBo\n15\n");

    assertThat(record.game()).hasToString("a20");
    assertThat(record.player(Side.BLACK)).contains("Bo");
    assertThat(record.result())
        .contains(RecordedResult.win(Side.BLACK, RecordedResult.Reason.TIMEOUT));
  }

  @Test
  void aSpoiledPsqLineIsNotTheEndOfTheGame() {
    assertThat(
            SampleRecords.outline(
                SampleRecords.items(
                    SampleRecords.PSQ.replace("9,7,1", "9,x,1") + SampleRecords.PSQ)))
        .containsExactly("game 1, line 5: '9,x,1' is not a move as x,y,ms", SampleRecords.MOVES);
  }

  @ParameterizedTest
  @CsvSource({
    "2. j13 white 3. -- h12, BLACK",
    "2. j13 black 3. h12, WHITE",
    "2. j13 a1 3. a2 -- 4. black a3, BLACK",
    "2. j13 a1 3. a2 -- 4. white -- 5. a3, WHITE"
  })
  void playOksTagsAreSeats(String moves, Side opener) throws IOException {
    GameRecord record =
        Records.parse("[Black \"Ada\"]\n[White \"Bo\"]\n1. h13 i13 " + moves + " 1-0");

    assertThat(record.player(opener)).contains("Ada");
    assertThat(record.result().flatMap(RecordedResult::winner)).contains(opener);
    assertThat(record.game().moves()).doesNotContain(Pass.PASS);
  }

  @Test
  void playOksOldRenjuOffersTwoFifthMoves() throws IOException {
    GameRecord record =
        Records.parse("1. h8 -- 2. h9 -- 3. h6 white 4. -- i9 5. g9 -- 6. g7 g7 7. -- a1 0-1");

    assertThat(record.game()).hasToString("h8 h9 h6 i9 g7 a1");
    assertThat(record.rules()).isEqualTo(Rules.renju());
    assertThat(record.root().properties()).containsEntry("5A", List.of("g9"));
  }

  @Test
  void aBrokenPlayOkGameSpoilsNoOther() {
    assertThat(
            SampleRecords.outline(
                SampleRecords.items(
                    SampleRecords.PLAYOK.replace("j8", "jj") + SampleRecords.PLAYOK)))
        .containsExactly("game 1, line 10: 'jj' is not a move such as h8", SampleRecords.MOVES);
  }

  @Test
  void renLibKeepsCommentsLabelsAndPasses() throws IOException {
    MoveNode first = SampleRecords.first(SampleRecords.RENLIB).moveNodes().get(0);
    GameRecord old = SampleRecords.first(SampleRecords.renLib("0000 7820 7DEB 0000 0148 41084200"));

    assertThat(first.comment()).contains("Hi");
    assertThat(first.labels()).isEqualTo(Map.of(Cell.parse("a15"), "A"));
    assertThat(first.children()).hasSize(2);
    assertThat(old.game()).hasToString("h8 pass a15");
    assertThat(old.moveNodes())
        .extracting(node -> node.comment().orElse(""))
        .containsExactly("åk", "", "A\nB");
    assertThat(SampleRecords.first(new byte[] {0x78, 0, 0x68, 0x40}).game()).hasToString("h8 h9");
  }

  @Test
  void aRenLibFileThatStopsEarlySaysSo() throws IOException {
    assertThat(SampleRecords.first(SampleRecords.renLib("7800 6880 79")).warnings())
        .extracting(Notice::kind)
        .containsExactly(Kind.DAMAGED);
    assertThatThrownBy(() -> SampleRecords.first(SampleRecords.renLib("7800 F000")))
        .hasMessageContaining("byte 22 is F0");
  }

  @Test
  void rifResolvesItsLists() throws IOException {
    GameRecord record = Records.parse(SampleRecords.RIF);

    assertThat(record.player(Side.BLACK)).contains("Ada A&B");
    assertThat(record.event()).contains("Club night");
    assertThat(record.date()).contains("2024-05-31");
    assertThat(record.rules()).isEqualTo(Rules.renju());
    assertThat(record.result().flatMap(RecordedResult::winner)).contains(Side.BLACK);
    assertThat(record.root().comment()).contains("a > b");
    assertThat(record.root().properties()).containsEntry("ON", List.of("D4 Flower"));
  }

  @Test
  void rifResolvesNoEntityAndGoesOnAfterABrokenGame(@TempDir Path folder) throws IOException {
    Path outside = Files.writeString(folder.resolve("moves.txt"), "a1");
    String xml =
        "<?xml version='1.0'?><!DOCTYPE database [<!ENTITY m SYSTEM '"
            + outside.toUri()
            + "'>]><database><game><move>&m;</move></game><game><move>h8<game><move>i9</move></game>";

    List<String> items = SampleRecords.outline(SampleRecords.items(xml));

    assertThat(items).hasSize(4);
    assertThat(items.get(0)).isEmpty();
    assertThat(SampleRecords.items(xml).get(0).record().orElseThrow().warnings().toString())
        .contains("move 1 and any after it are left out", "&");
    assertThat(items.get(1)).contains("the <game> is cut off");
    assertThat(items.get(2)).isEqualTo("i9");
    assertThat(items.get(3)).contains("</database> is missing");
  }
}
