package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LanguageOptionTest {
  private static final String GAME = "h8a1i8c1j8e1k8";

  @Test
  void theTextAndTheCommentsOfARecordAreTranslated() {
    assertThat(Run.of("judge", "--language", "ru_RU.UTF-8", "h8i9").out())
        .contains("2 хода: Ход чёрных");
    assertThat(Run.of("review", "--language=JA", "--nodes=200", "--sgf", GAME).out())
        .contains("活三（h8 i8 j8）の見落とし。");
  }

  @Test
  void jsonStaysAsItIs() {
    assertThat(Run.of("review", "--json", "--nodes=200", "--language=ko", GAME).out())
        .isEqualTo(Run.of("review", "--json", "--nodes=200", GAME).out());
  }

  @Test
  void anUnknownLanguageIsEnglishWithAWarning() {
    Run run = Run.of("judge", "--language", "jp", "h8");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("1 move: White to move");
    assertThat(run.err()).contains("'jp' is not one of en, zh, ja");
  }
}
