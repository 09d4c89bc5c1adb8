package dev.gomoku.cli.output;

import java.util.List;
import java.util.Locale;

/** What self-play and tuning say below their result. */
public final class RunNotes {
  private RunNotes() {}

  /** Returns lines that each start with a line feed. */
  public static String of(long games, long resumed, List<String> warnings) {
    StringBuilder text = new StringBuilder();
    if (resumed > 0) {
      text.append(
          resumed == games
              ? String.format(
                  Locale.ROOT, "\nThis run played no game: all %,d came from the folder.", resumed)
              : String.format(
                  Locale.ROOT,
                  "\nThis run played %,d of the games, and %,d came from the folder.",
                  games - resumed,
                  resumed));
    }
    warnings.forEach(warning -> text.append("\nWarning: ").append(Terminal.plain(warning)));
    return text.toString();
  }
}
