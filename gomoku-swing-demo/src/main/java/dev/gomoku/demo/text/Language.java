package dev.gomoku.demo.text;

import java.util.Locale;
import java.util.stream.Stream;

/** The language setting. */
public enum Language {
  /** The system's language if it is one of the others, and otherwise English. */
  SYSTEM(Locale.ENGLISH),
  /** English. */
  ENGLISH(Locale.ENGLISH),
  /** Simplified Chinese. */
  CHINESE(Locale.SIMPLIFIED_CHINESE),
  /** Japanese. */
  JAPANESE(Locale.JAPANESE),
  /** Korean. */
  KOREAN(Locale.KOREAN),
  /** Russian. */
  RUSSIAN(Locale.forLanguageTag("ru")),
  /** Vietnamese. */
  VIETNAMESE(Locale.forLanguageTag("vi"));

  // Read once, as the game then makes its own language the default.
  private static final Locale SYSTEM_LOCALE = Locale.getDefault(Locale.Category.DISPLAY);

  private final Locale own;

  Language(Locale own) {
    this.own = own;
  }

  /** Returns the locale to speak in. */
  public Locale locale() {
    return locale(SYSTEM_LOCALE);
  }

  Locale locale(Locale system) {
    return Stream.of(values())
        .map(language -> language.own)
        .filter(known -> this == SYSTEM && known.getLanguage().equals(system.getLanguage()))
        .findFirst()
        .orElse(own);
  }
}
