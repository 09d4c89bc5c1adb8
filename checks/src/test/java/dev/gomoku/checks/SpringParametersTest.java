package dev.gomoku.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.ai.Level;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.core.convert.ConversionFailedException;
import org.springframework.core.convert.ConversionService;
import org.springframework.core.convert.support.DefaultConversionService;

/** Spring turns a request's parameters into our values with this service. */
class SpringParametersTest {
  private final ConversionService spring = new DefaultConversionService();

  @Test
  void aValueComesBackFromTheTextThatSpringWritesInALink() {
    for (Object value :
        List.of(
            Cell.of(7, 7),
            Rules.renju(),
            Rules.parse("run=4,overline=no-win"),
            new BoardSize(15, 20),
            Level.HARD)) {
      assertThat(spring.convert(spring.convert(value, String.class), value.getClass()))
          .isEqualTo(value);
    }
  }

  @Test
  void whatPeopleTypeIsUnderstood() {
    assertThat(spring.convert("H8,i9", Cell[].class)).containsExactly(Cell.of(7, 7), Cell.of(8, 8));
    assertThat(spring.convert("Renju", Rules.class)).isEqualTo(Rules.renju());
    assertThat(spring.convert("19", BoardSize.class)).isEqualTo(BoardSize.square(19));
    assertThat(spring.convert("5, Medium,LEVEL:5", Level[].class)).containsOnly(Level.MEDIUM);
  }

  @Test
  void anErrorNamesItsCause() {
    assertRefused("pass", Cell.class, "found a pass");
    assertRefused("", Cell.class, "expected one move such as h8");
    assertRefused("chess", Rules.class, "renju");
    assertRefused("27", BoardSize.class, "26");
    assertRefused("11", Level.class, "levels run from 1 to 10, not 11");
    assertRefused("99999999999", Level.class, "expected a level such as");
    assertRefused("a\nb" + "c".repeat(5000), Level.class, "cc...'");
  }

  private void assertRefused(String text, Class<?> type, String cause) {
    assertThatThrownBy(() -> spring.convert(text, type))
        .isInstanceOf(ConversionFailedException.class)
        .cause()
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(cause)
        .hasMessageNotContaining("\n");
  }
}
