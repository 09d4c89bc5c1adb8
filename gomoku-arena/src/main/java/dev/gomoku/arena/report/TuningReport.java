package dev.gomoku.arena.report;

import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.arena.tune.TuningResult;
import dev.gomoku.arena.tune.TuningStep;
import java.io.IOException;
import java.io.Writer;
import java.util.stream.Stream;

/** A tuning's result and history, as a page and as a table. */
final class TuningReport {
  private TuningReport() {}

  static String html(TuningResult result) {
    StringBuilder body =
        new StringBuilder(
            HtmlReport.paragraphOf(
                "note", Summary.count(result.games()) + " games. Confirm the values by a match."));
    result.warnings().forEach(warning -> body.append(HtmlReport.paragraphOf("warning", warning)));
    Table values = new Table("Parameter", ">Least", ">Most", ">Start", ">Tuned");
    for (StrategyParameter one : result.parameters()) {
      values.add(
          Stream.of(
                  one.name(),
                  one.min(),
                  one.max(),
                  one.defaultValue(),
                  result.values().get(one.name()))
              .map(String::valueOf)
              .toList());
    }
    body.append(values.toHtml())
        .append("<h2>History</h2>\n")
        .append(
            HtmlReport.paragraphOf(
                "note",
                "Each chart spans the parameter's range. A pale line is the value that a shard played around, a strong line its estimate so far, and the dashed line the start."))
        .append("<div class=\"charts\">\n");
    for (StrategyParameter one : result.parameters()) {
      body.append(
          HtmlReport.chartOf(
              "The course of " + one.name(), () -> Charts.tuning(one, result.history())));
    }
    body.append("</div>\n").append(ProvenanceReport.html(result.madeBy()));
    return HtmlReport.page("Tuning of " + result.strategy(), "", body.toString());
  }

  static void writeCsv(TuningResult result, Writer csv) throws IOException {
    csv.write("shard,games,parameter,centre,estimate,madeBy\r\n");
    String madeBy = CsvReport.text(ProvenanceReport.oneLine(result.madeBy()));
    for (TuningStep step : result.history()) {
      for (StrategyParameter one : result.parameters()) {
        // A spreadsheet would take 1/4 for a date.
        String shard = step.shard().number() + " of " + step.shard().count();
        csv.write(
            CsvReport.row(
                Stream.of(
                    shard,
                    step.games(),
                    one.name(),
                    step.centre().get(one.name()),
                    step.estimate().get(one.name()),
                    madeBy)));
        madeBy = "";
      }
    }
  }
}
