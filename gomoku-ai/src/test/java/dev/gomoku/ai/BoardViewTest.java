package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardViewTest {
  private static BoardView view(String rules, String text) {
    return BoardView.of(Notation.parseGame(text, Rules.parse(rules), BoardSize.DEFAULT).position());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          freestyle | black:a1                         | NONE
          freestyle | black:h8                         | NONE
          freestyle | black:j8                         | OPEN_TWO
          freestyle | black:i8,j8 white:k8             | BLOCKED_THREE
          freestyle | black:i8,k8                      | OPEN_THREE
          freestyle | black:i8,j8,h9,h10               | DOUBLE_THREE
          renju     | black:i8,j8,h9,h10               | NONE
          freestyle | black:i8,j8,l8                   | FOUR
          freestyle | black:i8,j8,l8,h9,h10            | FOUR_THREE
          freestyle | black:i8,j8,k8                   | OPEN_FOUR
          freestyle | black:e8,g8,i8,k8                | OPEN_FOUR
          renju     | black:e8,g8,i8,k8                | NONE
          standard  | black:i8,j8,k8,m8                | FOUR
          caro      | black:i8,j8,k8 white:m8          | FOUR
          freestyle | black:f8,g8,i8,j8,k8             | FIVE
          standard  | black:f8,g8,i8,j8,k8             | NONE
          caro      | black:f8,g8,i8,j8 white:e8,k8    | NONE
          run=4     | black:i8,j8                      | OPEN_FOUR
          run=6     | black:i8,j8,k8                   | OPEN_THREE
          """)
  void namesWhatBlackMakesAtTheCentre(String rules, String setUp, Threat expected) {
    assertThat(view(rules, setUp).threatAt(Cell.parse("h8"), Side.BLACK)).isEqualTo(expected);
  }

  @Test
  void candidatesAreLegalNearAndBestFirst() {
    BoardView view = view("renju", "black:i8,j8,h9,h10 white:c3,c4,c5,c6 turn:black");
    assertThat(view.candidates().subList(0, 2)).map(Cell::toString).containsOnly("c2", "c7");
    assertThat(view.candidates()).map(Cell::toString).doesNotContain("h8", "i8", "o1");
    assertThat(view("freestyle", "").candidates()).containsExactly(Cell.parse("h8"));
  }

  @Test
  void refusesACellOffTheBoard() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> view("freestyle", "h8").stoneAt(Cell.parse("p1")))
        .withMessage("p1 is off the 15x15 board");
  }
}
