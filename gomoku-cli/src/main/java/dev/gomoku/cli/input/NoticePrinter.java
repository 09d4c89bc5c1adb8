package dev.gomoku.cli.input;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import dev.gomoku.cli.output.Terminal;
import dev.gomoku.cli.output.Units;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice;
import java.util.Collection;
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

    /** That an assumption holds for the rest of its file needs no saying. */
    boolean needsSummary() {
      return isAssumption ? inOtherSources : repeats > 0;
    }

    String others() {
      return second + (repeats == 1 ? "" : " and " + Units.count(repeats - 1, "more game"));
    }

    /** Takes whether all such notices of the first game hold for the same others. */
    String summary(boolean alike) {
      String assumed = alike ? "what was assumed for" : "some of what was assumed for";
      String warned = alike ? "the warning about" : "a warning about";
      return "%s %s also holds for %s (--verbose shows each)"
          .formatted(isAssumption ? assumed : warned, first, others());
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

  /** Says what was left unsaid. */
  void finish() {
    for (Collection<Printed> ofOneGame :
        Multimaps.index(printed.values(), notice -> List.of(notice.first, notice.isAssumption))
            .asMap()
            .values()) {
      boolean alike = ofOneGame.stream().map(Printed::others).distinct().count() == 1;
      ofOneGame.stream()
          .filter(Printed::needsSummary)
          .map(notice -> notice.summary(alike))
          .distinct()
          .forEach(terminal::error);
    }
    if (unprintedAssumptions > 0) {
      terminal.error(
          "not shown: "
              + Units.count(unprintedAssumptions, "more assumption")
              + " of the kinds above (--verbose shows each)");
    }
  }
}
