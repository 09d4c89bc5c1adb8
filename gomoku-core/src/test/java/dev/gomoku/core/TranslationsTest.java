package dev.gomoku.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.live.LiveRefusal;
import dev.gomoku.core.opening.OpeningRefusal;
import dev.gomoku.core.records.RecordedResult;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Additions last for the whole JVM, so each test has a locale of its own. */
class TranslationsTest {
  private static final Game FORK = Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1");
  private static final Game FOUL = FORK.playRefereed(Cell.parse("h8"));

  @Test
  void everyRefusalHasASentenceOfItsOwn() {
    for (Locale locale : Translations.builtIn()) {
      assertThat(Refusal.values()).extracting(why -> why.describe(locale)).doesNotHaveDuplicates();
      assertThat(OpeningRefusal.values())
          .extracting(why -> why.describe(locale))
          .doesNotHaveDuplicates();
      assertThat(LiveRefusal.values())
          .extracting(why -> why.describe(locale))
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void anOutcomeInEnglishIsItsText() {
    for (Game game :
        List.of(
            FOUL,
            FORK.resign(Side.WHITE),
            FORK.loseOnTime(Side.BLACK),
            FORK.forfeit(Side.WHITE),
            FORK.agreeDraw(),
            FORK.pass().pass(),
            Game.start(Rules.freestyle()).play("h8 a1 i8 a2 j8 a3 k8 a4 l8"))) {
      Outcome end = game.outcome().orElseThrow();
      assertThat(end).hasToString(end.describe(Locale.ENGLISH));
    }
  }

  @Test
  void aGameNamesItsFoulAndALiveGameItsAbort() {
    assertThat(FOUL.describeOutcome(Locale.JAPAN)).contains("黒の三三（h8）の禁手で白の勝ち");
    assertThat(FOUL.describeOutcome(Locale.forLanguageTag("ru")))
        .contains("Белые выиграли: у чёрных фол 3×3 в пункте h8");
    LiveGame live = LiveGame.builder().rules(Rules.renju()).start(Instant.EPOCH);
    assertThat(live.describeOutcome(Locale.ENGLISH)).isEmpty();
    assertThat(live.abort(Instant.EPOCH).describeOutcome(Locale.CHINA)).contains("对局已中止，不计胜负");
  }

  @Test
  void aRecordMayClaimAnyReasonForAnyResult() {
    for (RecordedResult.Reason reason : RecordedResult.Reason.values()) {
      assertThat(RecordedResult.draw(reason).describe(Locale.ENGLISH)).startsWith("Draw");
      assertThat(RecordedResult.win(Side.WHITE, reason).describe(Locale.ENGLISH))
          .startsWith("White wins");
    }
  }

  @Test
  void anUnknownLanguageIsEnglishOnAnyMachine() {
    Locale machine = Locale.getDefault();
    Locale.setDefault(Locale.JAPAN);
    try {
      assertThat(List.of(Locale.ITALY, Locale.ROOT))
          .map(Side.BLACK::describe)
          .containsOnly("Black");
    } finally {
      Locale.setDefault(machine);
    }
  }

  @Test
  void aNewLanguageFallsBackOnWholeEnglishSentences() {
    Translations.add(
        Locale.GERMAN,
        "\uFEFFside.white = Weiß \r\nwin.timeout = {winner} gewinnt auf Zeit\r\nwin.forfeit =\r\n");

    assertThat(FORK.loseOnTime(Side.BLACK).describeOutcome(Locale.GERMANY))
        .contains("Weiß gewinnt auf Zeit");
    assertThat(FORK.forfeit(Side.BLACK).describeOutcome(Locale.GERMANY))
        .contains("White wins by forfeit");
  }

  @Test
  void aRegionOverridesSingleSentencesOfItsLanguage() {
    Translations.add(Locale.TAIWAN, "foul.overline = 長連");

    assertThat(Foul.OVERLINE.describe(Locale.forLanguageTag("zh-Hant-TW"))).isEqualTo("長連");
    assertThat(Side.BLACK.describe(Locale.TAIWAN)).isEqualTo("黑方");
    assertThat(Foul.OVERLINE.describe(Locale.CHINA)).isEqualTo("长连");
  }

  @Test
  void aFaultyTranslationIsRefusedWhole() {
    assertRefused("side.blak = Noir", "no sentence has the key 'side.blak'");
    assertRefused("win.timeout = {gagnant}", "has no blank 'gagnant'; its blanks are [winner]");
    assertRefused("win.timeout = {winner gagne", "a brace without its partner");
    assertRefused("plural = [01", "'plural' has '[01' where a number");
    assertRefused("#".repeat(1 << 20), "limit of 1 MB");
    assertThat(Side.WHITE.describe(Locale.FRENCH)).isEqualTo("White");
  }

  private static void assertRefused(String line, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Translations.add(Locale.FRENCH, "side.white = Blanc\n" + line))
        .withMessageContaining(cause);
  }
}
