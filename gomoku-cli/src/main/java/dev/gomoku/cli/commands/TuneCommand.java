package dev.gomoku.cli.commands;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.arena.report.Reports;
import dev.gomoku.arena.tune.Tuner;
import dev.gomoku.arena.tune.TuningResult;
import dev.gomoku.cli.options.LimitOptions;
import dev.gomoku.cli.options.RunOptions;
import dev.gomoku.cli.options.ShardOption;
import dev.gomoku.cli.options.StrategyOptions;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.JsonObject;
import dev.gomoku.cli.output.MatchDisplay;
import dev.gomoku.cli.output.Progress;
import dev.gomoku.cli.output.RunNotes;
import dev.gomoku.cli.output.Units;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gomoku tune}. */
@Command(
    description = "Tune a strategy's parameters by games against itself.",
    footer =
        "%n--out is required. Without a limit, each move gets 5000 nodes. Play with the result as STRATEGY:parameters=DIR/tuned.properties.")
final class TuneCommand extends BaseCommand {
  private static final int PROGRESS_STEPS = 1000;

  @Parameters(
      paramLabel = "STRATEGY",
      arity = "0..1",
      description =
          "engine, mcts, engine:evaluator=NAME or a name from a plugin. A value in the name, as in mcts:noise=0, stays fixed.")
  @Nullable String strategy;

  @Option(names = "--games", paramLabel = "N", description = "Games in all. Default: 20000.")
  @Nullable Integer games;

  @Mixin RunOptions running = new RunOptions();
  @Mixin ShardOption shard = new ShardOption();
  @Mixin LimitOptions limits = new LimitOptions();
  @Mixin StrategyOptions strategies = new StrategyOptions();

  @Option(
      names = "--merge",
      description = "Play nothing: take the mean of the shards in the folder, as far as they are.")
  boolean merge;

  @Override
  int run() throws IOException, InterruptedException {
    if (merge == (strategy != null)) {
      throw usageError("name a STRATEGY to tune, or give --merge without one");
    }
    boolean draws = merge || shard.given == null;
    if (draws) {
      Reports.checkTuningFolder(running.requiredOut());
    }
    TuningResult result =
        strategy == null ? Tuner.merge(running.requiredOut()) : tune(tuner(strategy));
    terminal().println(running.json.isWanted() ? jsonOf(result).toString() : textOf(result));
    if (draws) {
      MatchDisplay.writeReports(
          folder -> Reports.writeAll(result, folder),
          running.requiredOut(),
          "tuning.html",
          running.json.isWanted(),
          terminal());
    }
    return ExitStatus.DONE;
  }

  private TuningResult tune(Tuner tuner) throws IOException, InterruptedException {
    try (Progress bar = new Progress(terminal(), "Tuning", PROGRESS_STEPS)) {
      return tuner
          .onProgress(done -> bar.stepTo((long) (done * PROGRESS_STEPS)))
          .runIn(running.requiredOut());
    }
  }

  private Tuner tuner(String name) {
    try {
      Tuner tuner =
          strategies
              .tuner(name)
              .rules(running.board.rules())
              .size(running.board.size())
              .seed(running.seed);
      tuner = limits.given().equals(Limits.none()) ? tuner : tuner.limits(limits.given());
      tuner = running.withConcurrency(tuner, Tuner::concurrency);
      tuner = games == null ? tuner : tuner.games(games);
      return tuner.shard(shard.orWhole());
    } catch (IllegalArgumentException e) {
      throw usageError(Errors.describe(e));
    }
  }

  private static JsonObject jsonOf(TuningResult result) {
    return new JsonObject()
        .put("file", result.file().toString())
        .put("games", result.games())
        .put("resumedGames", result.resumedGames())
        .put("forfeits", result.forfeits())
        .put("values", result.values())
        .put("madeBy", RunNotes.toJson(result.madeBy()))
        .put("warnings", result.warnings());
  }

  private String textOf(TuningResult result) {
    String row = "%-28s %12s %12s\n";
    StringBuilder text = new StringBuilder(row.formatted("Parameter", "Start", "Tuned"));
    for (StrategyParameter parameter : result.parameters()) {
      text.append(
          row.formatted(
              parameter.name(), parameter.defaultValue(), result.values().get(parameter.name())));
    }
    if (result.forfeits() > 0) {
      text.append("\nA fault, such as an exception or a late move, ended ")
          .append(Units.count(result.forfeits(), "game"))
          .append(". Run a match to see why.");
    }
    return text
        + "\n"
        + result.file()
        + ": from "
        + Units.count(result.games(), "game")
        + RunNotes.of(
            result.games(), merge ? 0 : result.resumedGames(), result.madeBy(), result.warnings());
  }
}
