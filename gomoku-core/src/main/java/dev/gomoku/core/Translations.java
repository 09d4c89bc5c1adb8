package dev.gomoku.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.gomoku.core.support.Bundle;
import java.util.List;
import java.util.Locale;

/**
 * The languages of the core's {@code describe(Locale)} methods. A language or a sentence that is
 * missing is given in English, whatever the machine's locale is. With {@code gomoku-ai}, use its
 * {@code AiTranslations}, which takes the sentences of both libraries. Thread-safe.
 */
public final class Translations {
  private Translations() {}

  /** Returns English, Simplified Chinese, Japanese, Korean, Russian and Vietnamese. */
  public static List<Locale> builtIn() {
    return ImmutableList.copyOf(Lists.transform(Bundle.LANGUAGES, Locale::forLanguageTag));
  }

  /**
   * Adds a language, or replaces some of its sentences, for the whole program. A key that is left
   * out or empty keeps its sentence. A locale with a region builds on its plain language.
   *
   * @param properties the text of a properties file, with keys of the {@link #template}
   * @throws IllegalArgumentException if a key or a blank is unknown, a brace lacks its partner, or
   *     the text is over 1 MB. Nothing is then added.
   */
  public static void add(Locale locale, String properties) {
    Bundle.CORE.add(locale, properties);
  }

  /** Returns the built-in English sentences, as a properties file to translate. */
  public static String template() {
    return Bundle.CORE.template();
  }
}
