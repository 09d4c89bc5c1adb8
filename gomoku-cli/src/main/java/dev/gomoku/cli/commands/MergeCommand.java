package dev.gomoku.cli.commands;

import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.StoredMatch;
import dev.gomoku.arena.report.Reports;
import dev.gomoku.cli.options.JsonOption;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.MatchDisplay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gomoku merge}. */
@Command(description = "Put a match's shards together, or show a stored match so far.")
final class MergeCommand extends BaseCommand {
  @Parameters(
      paramLabel = "DIR",
      arity = "1..*",
      description = "A folder that 'gomoku match --out' wrote, or one of its games files.")
  List<Path> sources = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the games as one file, and the reports, to this folder.")
  @Nullable Path out;

  @Mixin JsonOption json = new JsonOption();

  @Override
  boolean mayUseNetwork() {
    return false;
  }

  @Override
  int run() throws IOException {
    StoredMatch match = StoredMatch.open(sources);
    if (out != null) {
      Reports.checkFolder(out);
    }
    MatchResult result = match.result();
    MatchDisplay.print(result, json.isWanted(), terminal());
    if (!result.isComplete()) {
      terminal().error("the match is unfinished, so nothing is written: run it again to resume it");
      return ExitStatus.BAD_INPUT;
    }
    if (out != null) {
      match.mergeInto(out);
      MatchDisplay.writeReports(
          folder -> Reports.writeAll(result, match, folder), out, json.isWanted(), terminal());
    }
    return ExitStatus.DONE;
  }
}
