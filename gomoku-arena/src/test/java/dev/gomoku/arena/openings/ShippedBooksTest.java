package dev.gomoku.arena.openings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShippedBooksTest {
  @ParameterizedTest
  @CsvSource({
    "freestyle, 15",
    "standard, 15",
    "renju, 15",
    "omok, 15",
    "caro, 15",
    "caro-overline, 15",
    "freestyle, 20"
  })
  void eachMainRuleHasLegalOpeningsThatDifferUnderSymmetry(String rule, int side) {
    OpeningBook book = OpeningBook.shipped(Rules.parse(rule), BoardSize.square(side)).orElseThrow();

    assertThat(book.openings())
        .hasSizeGreaterThanOrEqualTo(200)
        .map(opening -> opening.board().canonical())
        .doesNotHaveDuplicates();
  }

  @Test
  void otherRulesHaveNone() {
    assertThat(OpeningBook.shipped(Rules.parse("run=4"), BoardSize.DEFAULT)).isEmpty();
  }
}
