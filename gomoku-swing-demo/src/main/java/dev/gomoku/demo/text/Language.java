package dev.gomoku.demo.text;

import java.util.Locale;

/** The language setting. */
public enum Language {
  /** Chinese if the system's locale is, and otherwise English. */
  SYSTEM,
  /** English. */
  ENGLISH,
  /** Simplified Chinese. */
  CHINESE;

  // Read once, as the game then makes its own language the default.
  private static final Locale SYSTEM_LOCALE = Locale.getDefault(Locale.Category.DISPLAY);

  /** Returns the locale to speak in. */
  public Locale locale() {
    return locale(SYSTEM_LOCALE);
  }

  Locale locale(Locale system) {
    boolean chinese = this == CHINESE || (this == SYSTEM && system.getLanguage().equals("zh"));
    return chinese ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH;
  }
}
