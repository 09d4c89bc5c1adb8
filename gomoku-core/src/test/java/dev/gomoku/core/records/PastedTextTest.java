package dev.gomoku.core.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ascii;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.text.TypedText;
import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Links, stone lists, columns and results. In the tables, a tilde is a line end. */
class PastedTextTest {
  private static GameRecord parse(String text) throws IOException {
    return Records.parse(text.replace('~', '\n'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://www.gomocalc.com/#/h8i9h9~",
        "gomocalc.com/#/H8I9H9/",
        "<https://boards.example/play?init_steps=h8_i9_h9>",
        "https://notes.example/#g:H8I9H9,c:3",
        "https://notes.example/%23g%3AH8I9H9%2Cc%3A3",
        "#g:H8I9H9,c:3",
        "  Black    White~  1 H8     2 I9~  3 H9~",
        "move,black,white~1,h8,i9~2,h9,",
        "1 h8~2 i9~3 h9",
        "h8/i9/h9",
        "h8 - i9 - h9",
        "1. h8/i9 2. h9",
        "1. h8 1... i9 2. h9",
        "1. h8 i9 3. h9"
      })
  void movesAreReadWithoutAWarning(String text) throws IOException {
    for (GameRecord record :
        List.of(parse(text), SampleRecords.items(text.replace('~', '\n')).get(0).orThrow())) {
      assertThat(record.game()).hasToString("h8 i9 h9");
      assertThat(record.warnings()).isEmpty();
    }
  }

  @Test
  void twoColumnsNumberEachMove() throws IOException {
    GameRecord record = parse("  Black    White~  1 H8     2 H9~  3 I8     4 I9~  5 J8     6 J9~");

    assertThat(record.game()).hasToString("h8 h9 i8 i9 j8 j9");
    assertThat(record.warnings()).isEmpty();
  }

  @Test
  void aSlashPartsBlacksStonesFromWhites() throws IOException {
    GameRecord record = parse("H8,H9,H10,H11/A1,A3,A5~");

    assertThat(record.game()).hasToString("black:h8,h9,h10,h11 white:a1,a3,a5 turn:white");
    assertThat(record.assumptions()).extracting(Notice::kind).contains(Kind.LAYOUT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "h8 i9 j10 resign | Black wins (resignation)",
        "h8 i9 j10 Black resigns. | White wins (resignation)",
        "h8 i9 j10 resign 1-0 | Black wins (resignation)",
        "h8 i9 j10~White wins by resignation | White wins (resignation)",
        "1. h8 i9 2. j10 white wins | White wins",
        "1 h8 2 i9~3 j10 4 resign | Black wins (resignation)",
        "h8i9j10 (½-½) | Draw",
        "h8 i9 j10 W+T | White wins (timeout)",
        "h8i9j10白胜 | White wins",
        "h8 i9 j10 黑方认输 | White wins (resignation)",
        "white h8 i9 j10 | White wins",
        "draw h8 i9 j10 | Draw",
        "unknown h8 i9 j10 | none",
        "h8 i9 j10 * | none"
      })
  void wordsGiveTheResult(String text, String result) throws IOException {
    GameRecord record = parse(text);

    assertThat(record.game()).hasToString("h8 i9 j10");
    assertThat(record.result().map(Object::toString).orElse("none")).isEqualTo(result);
    assertThat(record.warnings()).isEmpty();
  }

  @Test
  void aNamedWinnerMakesNamesOfTheHeading() throws IOException {
    GameRecord record = parse("Ann  Bob~1. H8 H9~2. I8 I9~3. J8 resign~Ann wins.~");

    assertThat(record.game()).isEqualTo(parse("h8 h9 i8 i9 j8").game().resign(Side.WHITE));
    assertThat(record.player(Side.BLACK)).contains("Ann");
    assertThat(record.player(Side.WHITE)).contains("Bob");
    assertThat(record.warnings()).isEmpty();
    assertThat(parse("Club night~1. H8 H9~2. I8").player(Side.BLACK)).isEmpty();
  }

  @Test
  void aListWithTheWinnerFirstIsRenjuAndHasDashesForAPass() throws IOException {
    GameRecord foul = parse("white g8 a1 i8 c1 h7 -- h9 g1 h8");

    assertThat(foul.rules()).isEqualTo(Rules.renju());
    assertThat(foul.game()).hasToString("g8 a1 i8 c1 h7 pass h9 g1");
    assertThat(foul.game().foul()).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"h8 i9\n\nWhite wins\nh8 j9", "Black wins\nh8 i9\n\nWhite wins\nh8 j9"})
  void aResultAboveAGameIsATitle(String text) {
    assertThat(Records.openText(text, ReadOptions.defaults()).stream().toList())
        .hasSize(2)
        .allSatisfy(item -> assertThat(item.orThrow().result()).isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '"',
      value = {
        "h8 h9 | a1 a2 @ h8 h9 a1 a2 @ '|' after move 2",
        "h8,,i9,j10 @ h8 i9 j10 @ ',,' after move 1",
        "h8 i9 - j10 @ h8 i9 j10 @ '-' after move 2",
        "h8-i9/j10 @ h8 i9 j10 @ '/' after move 2",
        "black:h8-h11 @ black:h8,h11 turn:white @ took h8-h11 for two stones",
        "1. h8 i9~4. j10 @ h8 i9 j10 @ the number 4 stands before move 3",
        "1... h8 2. i9 @ h8 i9 @ the number 1... stands before move 1",
        "5. h8 i9 6. j10 @ h8 i9 j10 @ the number 5 stands before move 1",
        "White Black~1. h8 i9 @ h8 i9 @ skipped 'White Black'",
        "1. h8 i9~2. resign 1-0 @ h8 i9 @ 'resign' stands in Black's turn",
        "1. h8 i9~Ann wins. @ h8 i9 @ no heading gives that player's colour",
        "a.example/#g:H8I9H9,c:2 @ h8 i9 @ 'h9' is left out",
        "a.example/#g:H8I9,c:7 @ h8 i9 @ the link is cut off",
        "a.example/?size=20&init_steps=h8_i9 @ h8 i9 @ skipped 'size=20'",
        "Look: https://a.example/#/h8i9. @ h8 i9 @ skipped 'look:'",
        "1. h8 h9 2. i8 white 4. j8 1-0 @ h8 h9 i8 j8 @ the number 4 follows 2",
        "[Event \"\"]~1. a1 a2 2. a3 b1 3. b2 b3 4. white 1-0 @ a1 a2 a3 b1 b2 b3 @ skipped 'white'",
        "[GameType \"30,8\"]~1. f5 d6 1-0 @ f5 d6 @ may be another game",
        "0,0, 0,1 | 2,2, 2,3 @ h8 h7 j6 j5 @ skipped '|'"
      })
  void aSignThatMayChangeTheStonesIsWarnedOf(String text, String game, String warning)
      throws IOException {
    GameRecord record = parse(text);

    assertThat(record.game()).hasToString(game);
    assertThat(record.warnings()).singleElement().asString().contains(warning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '"',
      value = {
        "h8 -- i9 @ may be a pass or a filler",
        "h8 i9 1-0 0-1 @ contradicts the result before it",
        "1. h8 resign~2. i9 @ moves follow 'resign'",
        "https://www.gomocalc.com/#/ @ nothing is fetched",
        "https://www.gomocalc.com/#/h8i9h @ in the link's moves, 'h'",
        "0,0,1 1,2,2 @ is not pairs of offsets",
        "1. h8 h9 2. i8 white 3. a1black 1-0 @ 'a1black' is not a move",
        "1. h8 h9 2. i8 white 1-0 a1 @ 'a1' follows the result",
        "[Event \"\"]~[FEN \"8/8\"]~1. h8 1-0 @ the FEN tag sets up stones"
      })
  void orItIsRefused(String text, String problem) {
    assertThatThrownBy(() -> parse(text)).hasMessageContaining(problem);
  }

  @Test
  void typedSignsBecomeWhatUnicodeSaysTheyStandFor() {
    String typed = "ｈ８，ＩＯ！～\u3000\u00A0\u2009①⑳⑴⒇⒈⒛…‥︰․﹒﹐﹔﹕﹢﹣･￮￨ö黑";

    assertThat(TypedText.plain(typed))
        .isEqualTo(Ascii.toLowerCase(Normalizer.normalize(typed, Normalizer.Form.NFKC)));
  }
}
