package dev.gomoku.cli.input;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.gomoku.cli.output.Terminal;
import dev.gomoku.cli.output.Units;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints each notice once, and at the end how many more games it holds for. */
final class NoticePrinter {
  // So that memory stays bounded, whatever the input.
  private static final int MOST_REMEMBERED = 10_000;
  // An assumption may quote a game's own title, and then differs from game to game.
  private static final int MOST_WORDINGS_OF_AN_ASSUMPTION = 10;

  /** A notice that was printed, and the games for which it was not printed again. */
  private static final class Printed {
    final String first;
    final String source;
    final boolean isAssumption;
    @Nullable String second;
    long repeats;
    boolean inOtherSources;

    Printed(InputOrigin origin, Notice notice) {
      this.first = origin.toString();
      this.source = origin.source();
      this.isAssumption = notice.kind().isAssumption();
    }

    void repeatAt(InputOrigin origin) {
      second = second == null ? origin.toString() : second;
      repeats++;
      inOtherSources |= !origin.source().equals(source);
    }

    String summary() {
      return "%s %s also holds for %s%s (--verbose shows each)"
          .formatted(
              isAssumption ? "what was assumed for" : "the warning about",
              first,
              second,
              repeats == 1 ? "" : " and " + Units.count(repeats - 1, "more game"));
    }
  }

  private final Terminal terminal;
  private final Map<String, Printed> printed = new LinkedHashMap<>();
  private final Multiset<Notice.Kind> wordings = EnumMultiset.create(Notice.Kind.class);
  private long unprintedAssumptions;

  NoticePrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  void show(InputOrigin origin, GameRecord record) {
    List<String> assumed =
        fresh(origin, record.assumptions()).stream().map(Notice::message).toList();
    if (!assumed.isEmpty()) {
      terminal.error(origin + ": " + String.join("; ", assumed));
    }
    fresh(origin, record.warnings())
        .forEach(warning -> terminal.error(origin + ": warning: " + origin.describe(warning)));
  }

  /** Returns those of one game's notices that no earlier game had. */
  private List<Notice> fresh(InputOrigin origin, List<Notice> notices) {
    if (terminal.isVerbose()) {
      return notices;
    }
    Map<String, Boolean> isNew = new HashMap<>();
    return notices.stream()
        .filter(notice -> isNew.computeIfAbsent(notice.message(), message -> enter(origin, notice)))
        .toList();
  }

  /** Counts a notice, and tells whether it is to be printed. */
  private boolean enter(InputOrigin origin, Notice notice) {
    Printed earlier = printed.get(notice.message());
    if (earlier != null) {
      earlier.repeatAt(origin);
      return false;
    }
    if (notice.kind().isAssumption()) {
      if (wordings.count(notice.kind()) == MOST_WORDINGS_OF_AN_ASSUMPTION) {
        unprintedAssumptions++;
        return false;
      }
      wordings.add(notice.kind());
    }
    if (notice.kind().isAssumption() || printed.size() < MOST_REMEMBERED) {
      printed.put(notice.message(), new Printed(origin, notice));
    }
    return true;
  }

  /**
   * Says what was left unsaid. That an assumption holds for the rest of its file needs no saying.
   */
  void finish() {
    printed.values().stream()
        .filter(notice -> notice.isAssumption ? notice.inOtherSources : notice.repeats > 0)
        .map(Printed::summary)
        .distinct()
        .forEach(terminal::error);
    if (unprintedAssumptions > 0) {
      terminal.error(
          "not shown: "
              + Units.count(unprintedAssumptions, "more assumption")
              + " of the kinds above (--verbose shows each)");
    }
  }
}
