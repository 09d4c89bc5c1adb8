package dev.gomoku.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultyFoulChecksTest {
  private static final String PROPERTY = "forbidsExactlyTheFouls";

  @Test
  void aTestThatIsNotRecursiveIsCaught() {
    String message = ContractFailures.of(FaultyFoulChecks.CountsApparentThrees.class, PROPERTY);
    assertThat(message.lines().findFirst().orElseThrow())
        .contains("is legal, but your check forbids it", "the false three");
    assertThat(ContractFailures.gameIn(message).toMove()).isEqualTo(Side.BLACK);
  }

  @Test
  void bothSidesAreAskedAboutWhereBothHaveFouls() {
    String message = ContractFailures.of(FaultyFoulChecks.FreesWhiteInOmok.class, PROPERTY);
    assertThat(message)
        .contains("White's", "is a forbidden double-three, but your check allows it")
        .containsPattern("It makes .*the three \\w+ \\w+ \\w+ and .*the three ");
    assertThat(ContractFailures.gameIn(message).position().forbiddenCells()).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "f8,g8,h6,h7 | makes the three f8 g8 h8 and the three h6 h7 h8",
        "e8,g8,i9,k11 | makes the three e8 g8 h8 and the three h8 i9 k11",
        "e8,f8,g8,h5,h6,h9 | makes the four e8 f8 g8 h8 and the four h5 h6 h8 h9",
        "e8,g8,i8,k8 | makes the four e8 g8 h8 i8 and the four g8 h8 i8 k8",
        "e8,f8,g8,i8,j8 | makes the overline e8 f8 g8 h8 i8 j8",
        "e8,f8,g8,h6,h7 | makes the four e8 f8 g8 h8 and the three h6 h7 h8",
        "d8,e8,f8,g8,h6,h7 | wins with d8 e8 f8 g8 h8, and a win is never a foul",
        "e8,g8,h6,h7,f5,f6,f7,f9,f10 | makes the false three e8 g8 h8 (f8 would be a forbidden"
            + " overline) and the three h6 h7 h8",
        "e8,g8,f6,f7,f9,f10 | makes the false three e8 g8 h8 (f8 would win in another line)",
        "g8 | makes no three, four or overline"
      })
  void theShapesOfAMoveAreNamed(String stones, String shapes) {
    Game game =
        Notation.parseGame("black:" + stones + " turn:black", Rules.renju(), BoardSize.DEFAULT);

    assertThat(FoulExplanation.of(Placement.of(game, Cell.parse("h8"))))
        .isEqualTo("It " + shapes + ".");
  }

  @Test
  void rulesWithoutFoulsAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GomokuArbitraries.fights(Rules.caro(), BoardSize.DEFAULT))
        .withMessage("nothing is forbidden under caro");
  }
}
