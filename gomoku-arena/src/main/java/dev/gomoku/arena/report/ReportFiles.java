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
  /** How each starts, in every release. */
  private static final ImmutableMap<String, FileKind> KINDS =
      ImmutableMap.of(
          "result.json", report("\\{\\s*\"version\".*?\"plannedGames\".*?\"blackScore\""),
          "standings.csv", report("name,limits,games,wins,"),
          "report.html",
              report("<!DOCTYPE html>.*?content=\"default-src 'none';[^\"]*img-src data:"),
          "games.csv", report("index,black,white,winner,ending,"),
          "games.sgf", report("\\(;FF\\[4]GM\\[4]CA\\[UTF-8]XV\\[.*?]\\s*EV\\[Game \\d+]"));

  private ReportFiles() {}

  private static FileKind report(String start) {
    return new FileKind("a match's report: move it away, or use another folder", start);
  }

  static List<Path> in(Path folder) {
    return KINDS.keySet().stream().map(folder::resolve).toList();
  }

  static void write(Path folder, String name, AtomicFile.Writing<Writer> content)
      throws IOException {
    new ResultFile(folder.resolve(name)).write(path -> AtomicFile.write(path, content));
  }

  static void check(Path folder) throws IOException {
    for (Map.Entry<String, FileKind> report : KINDS.entrySet()) {
      report.getValue().checkReplaceable(folder.resolve(report.getKey()));
      new ResultFile(folder.resolve(report.getKey())).checkUnedited();
    }

    AtomicFile.checkFolderWritable(folder, 1);
    if (Files.isDirectory(folder)) {
      for (Path file : in(folder)) {
        AtomicFile.checkWritable(file, 1);
      }
    }
  }
}
