package dev.gomoku.demo.window;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.demo.text.Language;
import dev.gomoku.demo.text.Texts;
import java.util.stream.Stream;
import javax.swing.JMenuItem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MnemonicsTest {
  @ParameterizedTest
  @EnumSource
  void eachItemOfAMenuHasAKeyOfItsOwn(Language language) {
    Texts texts = new Texts(language);

    Stream.of(WindowAction.values())
        .collect(groupingBy(action -> action.section.substring(0, action.section.indexOf(' '))))
        .forEach(
            (menu, actions) ->
                assertThat(actions)
                    .as(menu)
                    .map(
                        action ->
                            new Caption(texts.of("command", action))
                                .on(new JMenuItem())
                                .getMnemonic())
                    .doesNotContain(0)
                    .doesNotHaveDuplicates());
  }
}
