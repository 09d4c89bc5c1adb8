package dev.gomoku.arena.report;

import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Points;
import java.util.ArrayList;
import java.util.List;

/** The result for a terminal. */
final class TextReport {
  private TextReport() {}

  static String of(MatchResult result) {
    List<String> blocks = new ArrayList<>();
    blocks.add(
        line(Summary.title(result))
            + line(Summary.count(result.games()) + " games of " + result.description())
            + Summary.resumed(result).map(TextReport::line).orElse(""));
    if (result.games() > 0) {
      if (Summary.isHeadToHead(result)) {
        blocks.add(headToHead(result));
      } else {
        blocks.add(Summary.standings(result).toText());
        blocks.add(Summary.pairings(result).toText());
      }
      blocks.add(Summary.costs(result).toText());
    }
    Table forfeits = Summary.forfeits(result);
    if (!forfeits.isEmpty()) {
      blocks.add(forfeits.toText());
    }
    blocks.add(ProvenanceReport.text(result.madeBy()));
    result.warnings().forEach(warning -> blocks.add(line("Warning: " + warning)));
    return String.join("\n", blocks);
  }

  private static String headToHead(MatchResult result) {
    Points points = result.points();
    return "Score  %s (wins %s, draws %s, losses %s); Black scored %s\n"
            .formatted(
                Summary.percent(points.score()),
                Summary.count(points.wins()),
                Summary.count(points.draws()),
                Summary.count(points.losses()),
                Summary.percent(result.blackScore()))
        + line("Pairs  " + points.pairs() + " with 0, 0.5, 1, 1.5 and 2 points")
        + line("Elo    " + points.pairs().elo() + " at 95% confidence")
        + line("LOS    " + Summary.percent(result.likelihoodOfSuperiority()))
        + result.sprt().map(course -> line("SPRT   " + Summary.verdict(course))).orElse("");
  }

  private static String line(String text) {
    return Table.plain(text) + "\n";
  }
}
