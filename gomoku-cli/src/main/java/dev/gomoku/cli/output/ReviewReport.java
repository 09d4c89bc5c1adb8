package dev.gomoku.cli.output;

import dev.gomoku.ai.review.Review;
import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.ai.review.ReviewedMove.Mark;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.support.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A review as a table for people. */
public final class ReviewReport {
  private static final int BAR_WIDTH = 20;

  private final Locale locale;
  private final Phrases words;
  private final String rowFormat;

  /** Takes the command's own sentences in that locale. */
  public ReviewReport(Locale locale, Phrases words) {
    this.locale = locale;
    this.words = words;
    int sideWidth = Math.max(words.text(Side.BLACK).length(), words.text(Side.WHITE).length());
    this.rowFormat = "%4s  %-" + sideWidth + "s %-4s %5s %-" + (BAR_WIDTH + 2) + "s %s";
  }

  public String toText(Review review, GameRecord record) {
    if (review.moves().isEmpty()) {
      return words.say("table.empty") + "\n";
    }
    List<String> lines = new ArrayList<>();
    lines.add(row("", "", "", "", words.say("table.heading"), ""));
    review.moves().forEach(move -> lines.add(row(move)));
    lines.add("");
    for (Side side : Side.values()) {
      String name = record.player(side).map(text -> " (" + Terminal.plain(text) + ")").orElse("");
      lines.add(
          words.say(
              "table.tally",
              "player",
              side.describe(locale) + name,
              "mistakes",
              count(review, side, Mark.MISTAKE),
              "blunders",
              count(review, side, Mark.BLUNDER),
              "missed",
              count(review, side, Mark.MISSED_WIN)));
    }
    review.game().describeOutcome(locale).map(words::withFullStop).ifPresent(lines::add);
    lines.add(review.describe(locale));
    review.turningPoint().ifPresent(move -> lines.add(move.describe(locale)));
    return String.join("\n", lines) + "\n";
  }

  private String row(ReviewedMove move) {
    double chance = move.winChance(Side.BLACK);
    int filled = (int) Math.round(BAR_WIDTH * chance);
    // 0% and 100% are kept for what is proved.
    long percent = Math.round(100 * chance);
    percent = move.score().plies().isPresent() ? percent : Math.max(1, Math.min(99, percent));
    return row(
        move.number() + ".",
        move.side().describe(locale),
        move.move(),
        percent + "%",
        "|" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "|",
        move.betterMove().isPresent() ? move.comment(locale) : "");
  }

  private String row(Object... columns) {
    return String.format(Locale.ROOT, rowFormat, columns).stripTrailing();
  }

  private static long count(Review review, Side side, Mark mark) {
    return review.moves().stream()
        .filter(move -> move.side() == side && move.mark().orElse(null) == mark)
        .count();
  }
}
