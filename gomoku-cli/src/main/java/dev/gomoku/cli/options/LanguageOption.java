package dev.gomoku.cli.options;

import dev.gomoku.cli.output.Terminal;
import dev.gomoku.core.support.Bundle;
import dev.gomoku.core.support.Phrases;
import dev.gomoku.core.support.TextLimit;
import java.util.Locale;
import picocli.CommandLine.Option;

/** {@code --language}, and the command's own sentences in it. */
public final class LanguageOption {
  private static final Bundle BUNDLE =
      new Bundle(
          Bundle.CORE,
          "/dev/gomoku/cli/words/command",
          name -> LanguageOption.class.getResourceAsStream(name));

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language of the text: en, zh, ja, ko, ru or vi. Default: en.")
  String code = "en";

  /** Reads a tag such as {@code ja-JP}, or a value of {@code LANG} such as {@code ja_JP.UTF-8}. */
  public Locale locale() {
    return isKnown() ? Locale.forLanguageTag(language()) : Locale.ENGLISH;
  }

  public Phrases words() {
    return BUNDLE.in(locale());
  }

  public void warnIfUnknown(Terminal terminal) {
    if (!isKnown()) {
      terminal.error(
          "--language %s is not one of %s, so the text is in English"
              .formatted(TextLimit.quote(code), String.join(", ", Bundle.LANGUAGES)));
    }
  }

  private boolean isKnown() {
    return Bundle.LANGUAGES.contains(language());
  }

  private String language() {
    return code.strip().toLowerCase(Locale.ROOT).replaceFirst("[-_.].*", "");
  }
}
