package dev.gomoku.cli.commands;

import dev.gomoku.ai.Limits;
import dev.gomoku.arena.selfplay.SelfPlay;
import dev.gomoku.arena.selfplay.WrittenArrays;
import dev.gomoku.cli.options.LimitOptions;
import dev.gomoku.cli.options.RunOptions;
import dev.gomoku.cli.options.ShardOption;
import dev.gomoku.cli.options.StrategyOptions;
import dev.gomoku.cli.output.ArraysReport;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.Progress;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gomoku selfplay}. */
@Command(
    description = "Play a strategy against itself, and write the positions as NumPy arrays.",
    footer = "%n--out is required. Without a limit, each move gets 2000 nodes. ")
@SuppressWarnings("NullAway.Init") // picocli fills what is required.
final class SelfPlayCommand extends BaseCommand {
  private static final int PROGRESS_STEPS = 1000;

  @Parameters(paramLabel = "STRATEGY", description = StrategyOptions.CHOICES)
  String strategy;

  @Option(names = "--games", paramLabel = "N", description = "Games in all. Default: 1000.")
  @Nullable Integer games;

  @Mixin RunOptions running = new RunOptions();
  @Mixin ShardOption shard = new ShardOption();
  @Mixin LimitOptions limits = new LimitOptions();
  @Mixin StrategyOptions strategies = new StrategyOptions();

  @Override
  int run() throws IOException, InterruptedException {
    SelfPlay selfPlay = selfPlay();
    WrittenArrays written;
    try (Progress bar = new Progress(terminal(), "Self-play", PROGRESS_STEPS)) {
      written =
          selfPlay
              .onProgress(done -> bar.stepTo((long) (done * PROGRESS_STEPS)))
              .run(running.requiredOut());
    }
    terminal().println(ArraysReport.of(written, running.requiredOut(), running.json.isWanted()));
    return ExitStatus.DONE;
  }

  private SelfPlay selfPlay() {
    try {
      SelfPlay play =
          strategies
              .selfPlay(strategy)
              .rules(running.board.rules())
              .size(running.board.size())
              .seed(running.seed);
      play = limits.given().equals(Limits.none()) ? play : play.limits(limits.given());
      play = running.withConcurrency(play, SelfPlay::concurrency);
      play = games == null ? play : play.games(games);
      return play.shard(shard.orWhole());
    } catch (IllegalArgumentException e) {
      throw usageError(Errors.describe(e));
    }
  }
}
