package dev.gomoku.core.opening;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Symmetry;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenjuOpeningTest {
  @ParameterizedTest
  @EnumSource
  void isRecognisedInEveryOrientationAndByEveryName(RenjuOpening opening) {
    Game game = Game.start(Rules.renju()).playAll(opening.moves()).play("a1");
    for (Symmetry symmetry : Symmetry.values()) {
      assertThat(RenjuOpening.of(game.transform(symmetry))).contains(opening);
    }
    assertThat(RenjuOpening.parse(opening.id())).isEqualTo(opening);
    assertThat(RenjuOpening.parse(opening.romanizedName())).isEqualTo(opening);
    assertThat(RenjuOpening.parse(opening.japaneseName())).isEqualTo(opening);
  }

  @Test
  void theNamesCoverExactlyWhatRifAllows() {
    Opening start = OpeningProtocol.RIF.start(Rules.renju()).apply(OpeningAction.parse("h8"));
    Set<RenjuOpening> seen = EnumSet.noneOf(RenjuOpening.class);
    for (OpeningAction second : start.choices()) {
      Opening two = start.apply(second);
      for (OpeningAction third : two.choices()) {
        seen.add(RenjuOpening.of(two.apply(third).game()).orElseThrow());
      }
    }
    assertThat(seen).hasSize(26);
  }

  @Test
  void countsFromTheCentreOfAnyOddBoard() {
    Game game = Game.start(Rules.freestyle(), BoardSize.square(19)).play("j10 j11 k11");
    assertThat(RenjuOpening.of(game).orElseThrow()).hasToString("D4 Kagetsu");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h8 h9",
        "h8 h10 h9",
        "h8 h9 h11",
        "g8 g9 h9",
        "h8 pass h9",
        "black:a1 moves:h8h9i9"
      })
  void otherStartsHaveNoName(String text) {
    assertThat(RenjuOpening.of(Notation.parseGame(text, Rules.freestyle(), BoardSize.DEFAULT)))
        .isEmpty();
  }

  @Test
  void refusesAnUnknownName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RenjuOpening.parse("D14"))
        .withMessageContaining("D14");
  }
}
