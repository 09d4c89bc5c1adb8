package dev.gomoku.ai.words;

import dev.gomoku.core.support.Bundle;
import dev.gomoku.core.support.Phrases;
import java.util.Locale;

/** The AI's bundle. */
public final class AiWords {
  public static final Bundle BUNDLE =
      new Bundle(
          Bundle.CORE, "/dev/gomoku/ai/words/ai", name -> AiWords.class.getResourceAsStream(name));

  private AiWords() {}

  public static Phrases in(Locale locale) {
    return BUNDLE.in(locale);
  }
}
