package dev.gomoku.core.support;

import com.google.common.collect.ImmutableSet;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Words the end of a game, for an outcome and for a record's claim alike. */
public final class EndingWords {
  private static final String UNSTATED = "unstated";
  private static final Set<String> DRAWS = ImmutableSet.of("full-board", "two-passes", "agreement");

  private EndingWords() {}

  /**
   * Takes the id of a reason or of a foul. A record may claim a reason that does not fit its
   * winner, which is then left out.
   */
  public static String of(Optional<Side> winner, String reason, List<Cell> cells, Locale locale) {
    Phrases words = Bundle.CORE.in(locale);
    if (!winner.isPresent()) {
      return words.say(
          "draw." + (DRAWS.contains(reason) || reason.equals("adjudication") ? reason : UNSTATED));
    }
    return words.say(
        "win." + (DRAWS.contains(reason) ? UNSTATED : reason),
        "winner",
        winner.get(),
        "loser",
        winner.get().opponent(),
        "cells",
        cells);
  }
}
