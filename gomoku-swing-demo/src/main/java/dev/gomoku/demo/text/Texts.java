package dev.gomoku.demo.text;

import dev.gomoku.core.support.Phrases;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * One language's texts for the window, by key. They are patterns for {@link String#format}. The
 * libraries word hints, reviews, refusals and results themselves.
 */
public final class Texts {
  private static final String BUNDLE = "dev.gomoku.demo.text.texts";

  private final Locale locale;
  private final ResourceBundle bundle;

  /** Loads the texts for a language setting. */
  public Texts(Language language) {
    this(language.locale(), ResourceBundle.getBundle(BUNDLE, language.locale()));
  }

  Texts(Locale locale, ResourceBundle bundle) {
    this.locale = locale;
    this.bundle = bundle;
  }

  /** Returns a text, with its blanks filled; in English if the language lacks it. */
  public String get(String key, Object... values) {
    ResourceBundle source =
        bundle.containsKey(key) ? bundle : ResourceBundle.getBundle(BUNDLE, Locale.ENGLISH);
    return String.format(locale, source.getString(key), values);
  }

  /** Returns the text for a constant, whose key is like {@code task.choose-side}. */
  public String of(String group, Enum<?> constant, Object... values) {
    return get(Phrases.key(group, constant), values);
  }

  /** Returns the locale in which to ask the libraries for their sentences. */
  public Locale locale() {
    return locale;
  }
}
