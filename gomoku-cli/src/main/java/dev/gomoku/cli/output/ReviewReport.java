package dev.gomoku.cli.output;

import dev.gomoku.ai.Threat;
import dev.gomoku.ai.review.Review;
import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.ai.review.ReviewedMove.Mark;
import dev.gomoku.ai.review.ThreatPoint;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A review as a table for people. */
public final class ReviewReport {
  private static final int BAR_WIDTH = 20;
  private static final String ROW = "%4s  %-5s %-4s %5s %-" + (BAR_WIDTH + 2) + "s %s";

  private ReviewReport() {}

  public static String toText(Review review, GameRecord record) {
    if (review.moves().isEmpty()) {
      return "There are no moves to review.\n";
    }
    List<String> lines = new ArrayList<>();
    lines.add(row("", "", "", "", "Black's win chance", ""));
    review.moves().forEach(move -> lines.add(row(move)));
    lines.add("");
    for (Side side : Side.values()) {
      String name = record.player(side).map(text -> " (" + Terminal.plain(text) + ")").orElse("");
      lines.add(side + name + ": " + tally(review, side));
    }
    Endings.describe(review.game()).ifPresent(end -> lines.add(end + "."));
    lines.add(
        review.turningPoint().map(move -> "Turning point: " + move).orElse("No turning point."));
    if (!review.turningPoint().stream().toList().containsAll(review.costliestMoves())) {
      lines.add(
          review.costliestMoves().stream()
              .map(move -> move.number() + ". " + move.move())
              .collect(Collectors.joining(", ", "The loser's chance fell most at ", ".")));
    }
    return String.join("\n", lines) + "\n";
  }

  private static String row(ReviewedMove move) {
    double chance = move.winChance(Side.BLACK);
    int filled = (int) Math.round(BAR_WIDTH * chance);
    // 0% and 100% are kept for what is proved.
    long percent = Math.round(100 * chance);
    percent = move.score().plies().isPresent() ? percent : Math.max(1, Math.min(99, percent));
    List<String> remarks = new ArrayList<>();
    move.mark().ifPresent(mark -> remarks.add(words(mark)));
    move.ignoredThreat()
        .ifPresent(
            threat ->
                remarks.add(
                    "ignores the " + name(threat) + " " + Notation.formatMoves(threat.stones())));
    move.betterMove().ifPresent(better -> remarks.add("better: " + better));
    return row(
        move.number() + ".",
        move.side(),
        move.move(),
        percent + "%",
        "|" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "|",
        String.join(", ", remarks));
  }

  private static String row(Object... columns) {
    return String.format(Locale.ROOT, ROW, columns).stripTrailing();
  }

  private static String tally(Review review, Side side) {
    List<String> counts = new ArrayList<>();
    for (Mark mark : Mark.values()) {
      long count =
          review.moves().stream()
              .filter(move -> move.side() == side && move.mark().orElse(null) == mark)
              .count();
      counts.add(Units.count(count, words(mark)));
    }
    return String.join(", ", counts);
  }

  private static String name(ThreatPoint ignored) {
    return ignored.threat() == Threat.FIVE ? "four" : "three";
  }

  private static String words(Mark mark) {
    return mark.id().replace('-', ' ');
  }
}
