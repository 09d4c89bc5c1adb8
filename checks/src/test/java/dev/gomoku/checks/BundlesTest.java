package dev.gomoku.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.AiTranslations;
import dev.gomoku.ai.Score;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.Bundle;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds every module's translations to its English file. */
class BundlesTest {
  /** A library's blank, or the window's blank or mnemonic. */
  private static final Pattern BLANK = Pattern.compile("\\{\\w+|%(\\d\\$)?[\\d,]*[sd%]|&");

  @ParameterizedTest
  @CsvSource({
    "core, core/words/core",
    "ai, ai/words/ai",
    "cli, cli/words/command",
    "swing-demo, demo/text/texts"
  })
  void everyLanguageHasTheSameKeysAndBlanks(String module, String name) throws IOException {
    String base = "gomoku-" + module + "/src/main/resources/dev/gomoku/" + name;
    Properties english = read(Project.ROOT.resolve(base + "_en.properties"));
    for (String language : Bundle.LANGUAGES) {
      Path file = Project.ROOT.resolve(base + "_" + language + ".properties");
      Properties other = read(file);

      assertThat(other.stringPropertyNames())
          .as("%s", file)
          .containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
      for (String key : english.stringPropertyNames()) {
        assertThat(blanks(other.getProperty(key)))
            .as("%s in %s", key, file)
            .isEqualTo(blanks(english.getProperty(key)));
      }
    }
  }

  private static Properties read(Path file) throws IOException {
    Properties properties = new Properties();
    try (Reader text = Files.newBufferedReader(file)) {
      properties.load(text);
    }
    return properties;
  }

  /** A named blank may be used any number of times. */
  private static List<String> blanks(String text) {
    List<String> all = BLANK.matcher(text).results().map(blank -> blank.group()).sorted().toList();
    return text.contains("{") ? all.stream().distinct().toList() : all;
  }

  @Test
  void russianCountsInThreeForms() {
    assertThat(wins(Locale.forLanguageTag("ru"), 1, 2, 5, 11, 12, 21, 24, 111))
        .containsExactly("ход", "хода", "ходов", "ходов", "ходов", "ход", "хода", "ходов");
  }

  @Test
  void aUserTranslatesTheTemplateWithPluralsOfTheirOwn() {
    Locale polish = Locale.forLanguageTag("pl");
    AiTranslations.add(
        polish,
        AiTranslations.template()
            .replace("plural = 1", "plural = 1 ; *2 *3 *4 !*12 !*13 !*14")
            .replace("{moves|move|moves}", "{moves|ruch|ruchy|ruchów}"));

    assertThat(wins(polish, 1, 2, 21, 22)).containsExactly("ruch", "ruchy", "ruchów", "ruchy");
  }

  private static Stream<String> wins(Locale locale, int... moves) {
    return IntStream.of(moves)
        .mapToObj(count -> Score.winIn(Side.BLACK, 2 * count - 1).describe(locale))
        .map(text -> text.substring(text.lastIndexOf(' ') + 1));
  }
}
