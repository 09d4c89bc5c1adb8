package dev.gomoku.demo.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Foul;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningProtocol;
import java.io.IOException;
import java.io.StringReader;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import org.junit.jupiter.api.Test;

class TextsTest {
  private final Texts english = new Texts(Language.ENGLISH);

  @Test
  void aMissingTextIsEnglish() throws IOException {
    Texts partial =
        new Texts(Locale.JAPANESE, new PropertyResourceBundle(new StringReader("title = 五目並べ")));

    assertThat(partial.get("title")).isEqualTo("五目並べ");
    assertThat(partial.get("level.plain", 3)).isEqualTo("Level 3");
  }

  @Test
  void theLibrariesCellsAreSpeltAsOnTheBoard() {
    assertThat(Names.withCapitalCells("a four (h8 i10), Swap2, 4-4; 黒のj9"))
        .isEqualTo("a four (H8 I10), Swap2, 4-4; 黒のJ9");
  }

  @Test
  void everyProtocolAndRuleHasWords() {
    assertThat(OpeningProtocol.values())
        .extracting(new Names(english)::protocol)
        .doesNotHaveDuplicates();
    assertThat(Rules.presets()).map(new Names(english)::winCondition).doesNotHaveDuplicates();
  }

  @Test
  void houseRulesAreSpeltOut() {
    Rules rules =
        Rules.builder()
            .overline(Side.WHITE, Overline.NO_WIN)
            .forbid(Side.BLACK, Foul.DOUBLE_FOUR)
            .build();
    assertThat(new Names(english).winCondition(rules))
        .isEqualTo(
            "5 stones in a row win. Forbidden to Black: double-four. A longer row does not win for White.");
  }

  @Test
  void theSettingOverrulesTheSystemsLocale() {
    assertThat(Language.SYSTEM.locale(Locale.CHINA)).isEqualTo(Locale.SIMPLIFIED_CHINESE);
    assertThat(Language.SYSTEM.locale(Locale.KOREA)).isEqualTo(Locale.KOREAN);
    assertThat(Language.SYSTEM.locale(Locale.GERMANY)).isEqualTo(Locale.ENGLISH);
    assertThat(Language.ENGLISH.locale(Locale.CHINA)).isEqualTo(Locale.ENGLISH);
    assertThat(new Texts(Language.CHINESE).get("status.first")).isEqualTo("黑方先行");
  }
}
