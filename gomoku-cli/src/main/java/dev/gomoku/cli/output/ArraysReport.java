package dev.gomoku.cli.output;

import dev.gomoku.arena.selfplay.SelfPlay;
import dev.gomoku.arena.selfplay.WrittenArrays;
import java.nio.file.Path;

/** What {@code selfplay} and {@code export} say of the files that they wrote. */
public final class ArraysReport {
  private ArraysReport() {}

  /** Returns text or JSON, without a last line feed. */
  public static String of(WrittenArrays written, Path folder, boolean json) {
    SelfPlay.Totals totals = written.totals();
    if (json) {
      return new JsonObject()
          .put("folder", folder.toString())
          .put("files", totals.files())
          .put("games", totals.games())
          .put("positions", totals.positions())
          .put("resumedGames", written.resumedGames())
          .put("madeBy", RunNotes.toJson(written.madeBy()))
          .put("warnings", written.warnings())
          .toString();
    }
    return "%s: %s of %s, in %s"
            .formatted(
                folder,
                Units.count(totals.positions(), "position"),
                Units.count(totals.games(), "game"),
                Units.count(totals.files(), "file"))
        + RunNotes.of(totals.games(), written.resumedGames(), written.madeBy(), written.warnings());
  }
}
