package dev.gomoku.arena.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Multimaps;
import dev.gomoku.arena.Provenance;
import dev.gomoku.core.support.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What made a result, in the form that each report needs. */
final class ProvenanceReport {
  private static final int COMMANDS_ON_A_TERMINAL = 3;

  private ProvenanceReport() {}

  /** Returns a line for each machine, and below it those for its commands. */
  static List<String> lines(List<Provenance> madeBy, int mostCommands) {
    List<String> lines = new ArrayList<>();
    Multimaps.index(madeBy, Provenance::machine)
        .asMap()
        .forEach(
            (machine, runs) -> {
              lines.add("Made by " + machine);
              runs.stream()
                  .filter(run -> !run.equals(Provenance.NOT_RECORDED))
                  .limit(mostCommands)
                  .forEach(run -> lines.add("  " + Printable.oneLine(run.command())));
              if (runs.size() > mostCommands) {
                lines.add("  and " + (runs.size() - mostCommands) + " more");
              }
            });
    return lines;
  }

  static String text(List<Provenance> madeBy) {
    return String.join("\n", lines(madeBy, COMMANDS_ON_A_TERMINAL)) + "\n";
  }

  /** For a spreadsheet's cell or a record's comment, which have little room. */
  static String oneLine(List<Provenance> madeBy) {
    return lines(madeBy, COMMANDS_ON_A_TERMINAL).stream()
        .map(String::strip)
        .collect(Collectors.joining("; "));
  }

  static String html(List<Provenance> madeBy) {
    return "<h2>What made this</h2>\n<pre class=\"made-by\">"
        + Table.escape(String.join("\n", lines(madeBy, Integer.MAX_VALUE)))
        + "</pre>\n";
  }

  static void putInto(ObjectNode json, List<Provenance> madeBy) {
    ArrayNode all = json.putArray("madeBy");
    for (Provenance one : madeBy) {
      all.addObject()
          .put("version", one.version())
          .put("jvm", one.jvm())
          .put("kernels", one.kernels())
          .put("processor", one.processor())
          .put("command", one.command());
    }
  }
}
