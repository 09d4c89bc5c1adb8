package dev.gomoku.arena.report;

import com.google.common.collect.Lists;
import dev.gomoku.arena.Forfeits;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.MoveStats;
import dev.gomoku.arena.Pairing;
import dev.gomoku.arena.Points;
import dev.gomoku.arena.Schedule;
import dev.gomoku.arena.Standing;
import dev.gomoku.arena.stats.Elo;
import dev.gomoku.arena.stats.SprtCourse;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The sentences and tables that the terminal and the page both show. */
final class Summary {
  private static final String[] RESULT_HEADINGS = {
    ">Wins", ">Draws", ">Losses", ">Score", "Elo (95%)", ">LOS"
  };

  private Summary() {}

  /** After few games a sweep's bound can lie on the far side of 0, so its direction ranks first. */
  static List<Standing> ranked(MatchResult result) {
    Comparator<Standing> byRating =
        Comparator.<Standing>comparingInt(
                standing -> standing.rating().map(Summary::openSide).orElse(-2))
            .thenComparingDouble(standing -> standing.rating().map(Elo::value).orElse(0.0));
    return result.standings().stream().sorted(byRating.reversed()).toList();
  }

  private static int openSide(Elo elo) {
    return elo.upper().isEmpty() ? 1 : elo.lower().isEmpty() ? -1 : 0;
  }

  static boolean isHeadToHead(MatchResult result) {
    return result.standings().size() == 2;
  }

  static String title(MatchResult result) {
    return isHeadToHead(result)
        ? result.standings().get(0).name() + " against " + result.standings().get(1).name()
        : (result.schedule() == Schedule.GAUNTLET ? "A gauntlet of " : "A round robin of ")
            + result.standings().size();
  }

  /** Says how many games are from an earlier run, if any are. */
  static Optional<String> resumed(MatchResult result) {
    return Optional.of(result.resumedGames())
        .filter(resumed -> resumed > 0)
        .map(
            resumed ->
                resumed == result.games()
                    ? "This run played no game: all " + count(resumed) + " came from the folder."
                    : "This run played "
                        + count(result.games() - resumed)
                        + " of the games, and "
                        + count(resumed)
                        + " came from the folder.");
  }

  static String verdict(SprtCourse course) {
    String verdict =
        switch (course.verdict()) {
          case H0 -> "H0 accepted";
          case H1 -> "H1 accepted";
          case UNDECIDED -> "undecided";
        };
    return format(
        "%s: log-likelihood ratio %.2f, bounds %.2f and %.2f (%s)",
        verdict,
        course.llr(),
        course.test().lowerBound(),
        course.test().upperBound(),
        course.test());
  }

  static Table standings(MatchResult result) {
    Table table =
        new Table(">#", "Name", "Elo (95%)", ">Games", ">Wins", ">Draws", ">Losses", ">Score");
    int rank = 1;
    for (Standing standing : ranked(result)) {
      Points points = standing.points();
      table.add(
          count(rank++),
          standing.name(),
          standing.rating().map(Elo::toString).orElse("-"),
          count(points.games()),
          count(points.wins()),
          count(points.draws()),
          count(points.losses()),
          points.games() == 0 ? "-" : percent(points.score()));
    }
    return table;
  }

  static Table pairings(MatchResult result) {
    Table table = new Table(Lists.asList("Name", "Opponent", RESULT_HEADINGS));
    played(result).forEach(met -> table.add(Lists.asList(met.first(), met.second(), cells(met))));
    return table;
  }

  /** A gauntlet's pairings, which all have the same first entrant. */
  static Table opponents(MatchResult result) {
    Table table = new Table(Lists.asList("Opponent", RESULT_HEADINGS));
    played(result)
        .sorted(Comparator.comparingDouble(met -> met.points().score()))
        .forEach(met -> table.add(Lists.asList(met.second(), cells(met))));
    return table;
  }

  private static Stream<Pairing> played(MatchResult result) {
    return result.pairings().stream().filter(pairing -> pairing.points().games() > 0);
  }

  private static String[] cells(Pairing pairing) {
    Points points = pairing.points();
    return new String[] {
      count(points.wins()),
      count(points.draws()),
      count(points.losses()),
      percent(points.score()),
      points.pairs().elo().toString(),
      percent(points.pairs().likelihoodOfSuperiority())
    };
  }

  static Table costs(MatchResult result) {
    Table table =
        new Table("Name", "Limits", ">Mean ms", ">99% ms", ">Longest", ">Depth", ">Nodes/s");
    for (Standing standing : ranked(result)) {
      MoveStats moves = standing.moves();
      table.add(
          standing.name(),
          standing.limits().toString(),
          time(moves.meanTime()),
          time(moves.percentile99Time()),
          time(moves.longestTime()),
          optional("%.1f", moves.meanDepth()),
          optional("%,.0f", moves.nodesPerSecond()));
    }
    return table;
  }

  static Table forfeits(MatchResult result) {
    Table table = new Table("Name", ">Forfeits", "Reason", "First case");
    for (Standing standing : result.standings()) {
      for (Forfeits lost : standing.forfeits()) {
        table.add(
            standing.name(),
            count(lost.count()),
            lost.ending().id(),
            "game " + lost.firstGame() + ": " + lost.firstDetail());
      }
    }
    return table;
  }

  static double millis(Duration time) {
    return Math.round(time.toNanos() / 1e3) / 1e3;
  }

  private static String time(Duration time) {
    return format(millis(time) < 1 ? "%.3f" : "%,.1f", millis(time));
  }

  static String percent(double share) {
    return format("%.1f%%", 100 * share);
  }

  static String count(long count) {
    return format("%,d", count);
  }

  private static String optional(String pattern, OptionalDouble number) {
    return number.isPresent() ? format(pattern, number.getAsDouble()) : "-";
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
