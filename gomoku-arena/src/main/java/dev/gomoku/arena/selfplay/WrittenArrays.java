package dev.gomoku.arena.selfplay;

import dev.gomoku.arena.Provenance;
import java.util.List;

/**
 * The result of a self-play or an export.
 *
 * @param totals what its files hold
 * @param resumedGames the games among them that an earlier run had written
 * @param warnings English sentences, such as that those games could not be checked
 * @param madeBy what wrote the files in the folder
 */
public record WrittenArrays(
    SelfPlay.Totals totals, long resumedGames, List<String> warnings, List<Provenance> madeBy) {
  /** Copies the lists. */
  public WrittenArrays {
    warnings = List.copyOf(warnings);
    madeBy = List.copyOf(madeBy);
  }
}
