package dev.gomoku.arena.report;

import static dev.gomoku.arena.report.Table.escape;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashBasedTable;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Pairing;
import dev.gomoku.arena.Points;
import dev.gomoku.arena.Schedule;
import dev.gomoku.arena.Standing;
import dev.gomoku.arena.rating.Rating;
import dev.gomoku.arena.stats.Elo;
import java.awt.AWTError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The result as one page, with its style, charts, games and script inside it. */
final class HtmlReport {
  private final MatchResult result;
  private final StringBuilder body = new StringBuilder();

  private HtmlReport(MatchResult result) {
    this.result = result;
  }

  static String of(MatchResult result, GameSelection games) {
    HtmlReport report = new HtmlReport(result);
    report.addFigures(!games.isEmpty());
    return report.finish(Summary.title(result), games);
  }

  static String of(Rating rating, GameSelection games) {
    HtmlReport report = new HtmlReport(rating.match());
    report.addRating(rating, !games.isEmpty());
    return report.finish(RatingReport.title(rating), games);
  }

  private String finish(String title, GameSelection games) {
    String script = games.isEmpty() ? "" : resource("viewer.js");
    addViewer(games, script);
    body.append(ProvenanceReport.html(result.madeBy()));
    return page(title, script, body.toString());
  }

  /** Returns a whole page, in which only the given script may run. */
  static String page(String title, String script, String body) {
    byte[] digest = Hashing.sha256().hashString(script, UTF_8).asBytes();
    return resource("report.html")
        .formatted(
            escape(title),
            Base64.getEncoder().encodeToString(digest),
            resource("report.css"),
            body);
  }

  private static String resource(String name) {
    try {
      return Resources.toString(requireNonNull(HtmlReport.class.getResource(name)), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void addViewer(GameSelection games, String script) {
    if (!games.isEmpty()) {
      section("Games", games.describe());
      body.append(resource("viewer.html").formatted(escape(games.toJson()), script));
    }
  }

  private void addRating(Rating rating, boolean hasViewer) {
    paragraph("note", RatingReport.place(rating) + " " + RatingReport.interval(rating));
    rating.warnings().forEach(warning -> paragraph("warning", warning));
    linkToViewer(hasViewer);
    section("Against the levels", RatingReport.conditions(rating));
    body.append(RatingReport.levels(rating).toHtml());
    addCostsAndForfeits();
  }

  private void linkToViewer(boolean hasViewer) {
    if (hasViewer) {
      body.append("<p><a href=\"#viewer\">Step through the games</a></p>\n");
    }
  }

  private void addFigures(boolean hasViewer) {
    paragraph("note", result.description());
    result.warnings().forEach(warning -> paragraph("warning", warning));
    headline();
    linkToViewer(hasViewer);
    if (result.games() == 0) {
      return;
    }
    section(
        "Ratings", "Fitted over all games, with " + result.standings().get(0).name() + " at 0.");
    body.append(Summary.standings(result).toHtml());
    body.append(
        chartOf(
            "The ratings with their 95% intervals", () -> Charts.ratings(Summary.ranked(result))));
    result
        .sprt()
        .ifPresent(
            course -> {
              section("Sequential test", Summary.verdict(course));
              body.append(
                  chartOf("The log-likelihood ratio by games played", () -> Charts.sprt(course)));
            });
    addPairings();
    addCostsAndForfeits();
  }

  private void addCostsAndForfeits() {
    section("Cost of a move", "Times are the referee's. Depth and nodes are as reported.");
    body.append(Summary.costs(result).toHtml());
    Table forfeits = Summary.forfeits(result);
    if (!forfeits.isEmpty()) {
      section("Forfeits", "Games lost by a fault. They count as any other loss.");
      body.append(forfeits.toHtml());
    }
  }

  private void addPairings() {
    String first = result.standings().get(0).name();
    if (result.schedule() == Schedule.GAUNTLET) {
      section(
          "Opponents",
          "The results of "
              + first
              + ", worst first. LOS is the likelihood that it is the stronger.");
      body.append(Summary.opponents(result).toHtml());
      return;
    }
    section("Cross table", "The row's score against the column, and its wins, draws and losses.");
    crossTable();
    if (!Summary.isHeadToHead(result)) {
      section("Pairings", "LOS is the likelihood that the first is the stronger.");
      body.append(Summary.pairings(result).toHtml());
    }
  }

  private void headline() {
    body.append("<dl>\n");
    figure("Games", Summary.count(result.games()));
    if (Summary.isHeadToHead(result)) {
      figure("Score", Summary.percent(result.score()));
      figure("Elo (95%)", result.elo().map(Elo::toString).orElse("-"));
      figure("Likelihood of superiority", Summary.percent(result.likelihoodOfSuperiority()));
    }
    figure("Black's score", Summary.percent(result.blackScore()));
    body.append("</dl>\n");
  }

  private void figure(String label, String value) {
    body.append("<div><dt>%s</dt><dd>%s</dd></div>\n".formatted(escape(label), escape(value)));
  }

  private void section(String heading, String note) {
    body.append("<h2>").append(heading).append("</h2>\n");
    paragraph("note", note);
  }

  private void paragraph(String style, String text) {
    body.append(paragraphOf(style, text));
  }

  static String paragraphOf(String style, String text) {
    return "<p class=\"%s\">%s</p>\n".formatted(style, escape(text));
  }

  static String chartOf(String description, Supplier<byte[]> png) {
    try {
      return "<div class=\"scroll\"><img alt=\"%s\" src=\"data:image/png;base64,%s\"></div>\n"
          .formatted(escape(description), Base64.getEncoder().encodeToString(png.get()));
    } catch (RuntimeException | LinkageError | InternalError | AWTError e) {
      // Servers often lack fonts, and the JDK has no one way of saying so.
      return paragraphOf("warning", "The chart could not be drawn on this machine: " + e);
    }
  }

  private void crossTable() {
    HashBasedTable<String, String, Points> points = HashBasedTable.create();
    for (Pairing pairing : result.pairings()) {
      points.put(pairing.first(), pairing.second(), pairing.points());
      points.put(pairing.second(), pairing.first(), pairing.points().reversed());
    }
    List<String> names = Summary.ranked(result).stream().map(Standing::name).toList();
    body.append("<div class=\"scroll\"><table class=\"cross\">\n<tr><th></th>");
    names.forEach(name -> body.append("<th scope=\"col\">").append(escape(name)).append("</th>"));
    for (String name : names) {
      body.append("</tr>\n<tr><th scope=\"row\">").append(escape(name)).append("</th>");
      names.forEach(opponent -> body.append(crossCell(points.get(name, opponent))));
    }
    body.append("</tr>\n</table></div>\n");
  }

  private static String crossCell(@Nullable Points points) {
    if (points == null || points.games() == 0) {
      return "<td class=\"none\"></td>";
    }
    return String.format(
        Locale.ROOT,
        "<td style=\"background:rgba(%s,%.2f)\">%s<small>+%d =%d &minus;%d</small></td>",
        points.score() > 0.5 ? "37,99,235" : "234,88,12",
        0.7 * Math.abs(points.score() - 0.5),
        Summary.percent(points.score()),
        points.wins(),
        points.draws(),
        points.losses());
  }
}
