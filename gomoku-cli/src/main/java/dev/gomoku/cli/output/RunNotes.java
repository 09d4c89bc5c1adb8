package dev.gomoku.cli.output;

import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.report.Reports;
import java.util.List;
import java.util.Locale;

/** What self-play, tuning and training say below their result. */
public final class RunNotes {
  private RunNotes() {}

  /** Returns lines that each start with a line feed. */
  public static String of(
      long games, long resumed, List<Provenance> madeBy, List<String> warnings) {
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
    text.append(of(madeBy));
    warnings.forEach(warning -> text.append("\nWarning: ").append(Terminal.plain(warning)));
    return text.toString();
  }

  /** Returns what made a result, as lines that each start with a line feed. */
  public static String of(List<Provenance> madeBy) {
    return madeBy.isEmpty() ? "" : "\n" + Reports.text(madeBy).stripTrailing();
  }

  public static List<JsonObject> toJson(List<Provenance> madeBy) {
    return madeBy.stream()
        .map(
            one ->
                new JsonObject()
                    .put("version", one.version())
                    .put("jvm", one.jvm())
                    .put("kernels", one.kernels())
                    .put("processor", one.processor())
                    .put("command", one.command()))
        .toList();
  }
}
