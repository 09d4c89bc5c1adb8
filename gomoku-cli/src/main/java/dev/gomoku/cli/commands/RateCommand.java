package dev.gomoku.cli.commands;

import dev.gomoku.ai.Limits;
import dev.gomoku.arena.Entrant;
import dev.gomoku.arena.StoredMatch;
import dev.gomoku.arena.rating.Rater;
import dev.gomoku.arena.rating.Rating;
import dev.gomoku.arena.report.Reports;
import dev.gomoku.cli.options.MatchLimitOptions;
import dev.gomoku.cli.options.RunOptions;
import dev.gomoku.cli.options.StrategyOptions;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.MatchDisplay;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gomoku rate}. */
@Command(
    description = "Rate a strategy on the scale of the levels.",
    footer =
        "%nThe limits are the strategy's alone: the levels keep their own budgets. With no limit,"
            + " its time for a move is 100ms.")
final class RateCommand extends BaseCommand {
  private static final String MATCH_FOLDER = "match";

  @Parameters(paramLabel = "STRATEGY", description = StrategyOptions.CHOICES)
  String word = "";

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games against the nearest levels, once those are found. Default: 100.")
  @Nullable Integer games;

  @Mixin MatchLimitOptions limits = new MatchLimitOptions();
  @Mixin StrategyOptions strategies = new StrategyOptions();
  @Mixin RunOptions running = new RunOptions();

  @Override
  int run() throws IOException, InterruptedException {
    Rating rating;
    try (MatchDisplay display = MatchDisplay.namingOpponents(terminal())) {
      Rater rater = rater();
      if (running.out != null) {
        Reports.checkFolder(running.out.resolve(MATCH_FOLDER));
      }
      rating = rater.onProgress(display::show).run();
    } catch (IllegalArgumentException e) {
      throw usageError(Errors.describe(e));
    }
    terminal().print(running.json.isWanted() ? Reports.json(rating) + "\n" : Reports.text(rating));
    if (running.out != null) {
      Path match = running.out.resolve(MATCH_FOLDER);
      StoredMatch stored = StoredMatch.open(match);
      MatchDisplay.writeReports(
          folder -> Reports.writeAll(rating, stored, folder),
          match,
          running.json.isWanted(),
          terminal());
    }
    return ExitStatus.DONE;
  }

  private Rater rater() {
    Entrant entrant = strategies.entrant(word);
    Limits given = limits.given();
    Rater rater =
        Rater.of(given.equals(Limits.none()) ? entrant : entrant.withLimits(given))
            .rules(running.board.rules())
            .size(running.board.size())
            .seed(running.seed);
    rater = running.withConcurrency(rater, Rater::concurrency);
    rater = games == null ? rater : rater.games(games);
    return running.out == null ? rater : rater.folder(running.out);
  }
}
