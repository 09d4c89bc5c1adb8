package dev.gomoku.ai;

import dev.gomoku.ai.words.AiWords;
import java.util.Locale;

/**
 * The sentences of scores, hints and reviews, together with the core's {@link
 * dev.gomoku.core.Translations}. Thread-safe.
 */
public final class AiTranslations {
  private AiTranslations() {}

  /**
   * Adds a language, or replaces some of its sentences, for the whole program. A key that is left
   * out or empty keeps its sentence. A locale with a region builds on its plain language.
   *
   * @param properties the text of a properties file, with keys of the {@link #template}
   * @throws IllegalArgumentException if a key or a blank is unknown, a brace lacks its partner, or
   *     the text is over 1 MB. Nothing is then added.
   */
  public static void add(Locale locale, String properties) {
    AiWords.BUNDLE.add(locale, properties);
  }

  /** Returns the built-in English sentences, as a properties file to translate. */
  public static String template() {
    return AiWords.BUNDLE.template();
  }
}
