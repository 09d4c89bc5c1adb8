package dev.gomoku.arena.report;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.arena.storage.ResultFile;
import dev.gomoku.core.support.AtomicFile;
import dev.gomoku.core.support.FileKind;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The reports' files. Their names are common ones, so a user's own file may have one. */
final class ReportFiles {
  private static final String PAGE =
      "<!DOCTYPE html>.*?content=\"default-src 'none';[^\"]*img-src data:";

  /** How each starts, in every release. */
  private static final ImmutableMap<String, FileKind> KINDS =
      ImmutableMap.of(
          "result.json", report("\\{\\s*\"version\".*?\"plannedGames\".*?\"blackScore\""),
          "standings.csv", report("name,limits,games,wins,"),
          "report.html", report(PAGE),
          "games.csv", report("index,black,white,winner,ending,"),
          "games.sgf", report("\\(;FF\\[4]GM\\[4]CA\\[UTF-8]XV\\[.*?]\\s*EV\\[Game \\d+]"));

  private static final ImmutableMap<String, FileKind> OF_A_TUNING =
      ImmutableMap.of(
          "history.csv",
          report("a tuning's", "shard,games,parameter,"),
          "tuning.html",
          report("a tuning's", PAGE));

  private ReportFiles() {}

  private static FileKind report(String start) {
    return report("a match's", start);
  }

  private static FileKind report(String whose, String start) {
    return new FileKind(whose + " report: move it away, or use another folder", start);
  }

  static List<Path> in(Path folder) {
    return KINDS.keySet().stream().map(folder::resolve).toList();
  }

  static void write(Path folder, String name, AtomicFile.Writing<Writer> content)
      throws IOException {
    new ResultFile(folder.resolve(name)).write(path -> AtomicFile.write(path, content));
  }

  static void check(Path folder) throws IOException {
    check(folder, KINDS);
  }

  static void checkTuning(Path folder) throws IOException {
    check(folder, OF_A_TUNING);
  }

  private static void check(Path folder, Map<String, FileKind> kinds) throws IOException {
    for (Map.Entry<String, FileKind> report : kinds.entrySet()) {
      report.getValue().checkReplaceable(folder.resolve(report.getKey()));
      new ResultFile(folder.resolve(report.getKey())).checkUnedited();
    }

    AtomicFile.checkFolderWritable(folder, 1);
    if (Files.isDirectory(folder)) {
      for (String name : kinds.keySet()) {
        AtomicFile.checkWritable(folder.resolve(name), 1);
      }
    }
  }
}
