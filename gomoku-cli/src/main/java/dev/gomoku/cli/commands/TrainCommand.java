package dev.gomoku.cli.commands;

import dev.gomoku.ai.Weights;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.train.Generation;
import dev.gomoku.arena.train.Training;
import dev.gomoku.arena.train.TrainingStatus;
import dev.gomoku.cli.options.RunOptions;
import dev.gomoku.cli.options.ShardOption;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.Progress;
import dev.gomoku.cli.output.RunNotes;
import dev.gomoku.cli.output.TrainingJson;
import dev.gomoku.core.BoardSize;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku train}. */
@Command(
    description = "Make weights for the engine by self-play.",
    footer =
        "%n--out is required. A shard plays its part of the next generation's games. Play with the result as engine:weights=DIR/best.weights.")
final class TrainCommand extends BaseCommand {
  private static final int PROGRESS_STEPS = 1000;
  private static final String NOTHING_TO_PLAY = "Nothing to play: every generation is finished";

  @Mixin RunOptions running = new RunOptions();
  @Mixin ShardOption shard = new ShardOption();

  @Option(
      names = "--other-size",
      paramLabel = "SIZE",
      description = "Another board to learn on. Repeatable; they share a third of the games.")
  List<BoardSize> otherSizes = new ArrayList<>();

  @Option(
      names = "--generations",
      paramLabel = "N",
      description = "Rounds of self-play, a fit and a match. Default: 3.")
  @Nullable Integer generations;

  @Option(names = "--games", paramLabel = "N", description = "Games a generation. Default: 10000.")
  @Nullable Integer games;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "Nodes a move. Default: 4000, or 2000 without starting weights.")
  @Nullable Long nodes;

  @Option(
      names = "--window",
      paramLabel = "MOVES",
      description = "How many recent moves a fit sees. Default: 10000000.")
  @Nullable Long window;

  @Option(
      names = "--match-games",
      paramLabel = "N",
      description = "Games of the match that new weights must win. Default: a tenth of --games.")
  @Nullable Integer matchGames;

  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description = "The weights to start from, or none. Default: the built-in ones.")
  @Nullable Path weights;

  @Option(
      names = "--network",
      paramLabel = "SHAPE",
      description = "The network to fit, as in channels=64. Default: that of the best weights.")
  @Nullable String network;

  @Option(names = "--status", description = "Only show where the training stands.")
  boolean status;

  @Override
  int run() throws IOException, InterruptedException {
    if (status && shard.given != null) {
      throw usageError("--status plays nothing, so it takes no --shard");
    }
    if (status) {
      TrainingStatus now = statusNow();
      terminal()
          .println(
              running.json.isWanted()
                  ? TrainingJson.of(now).toString()
                  : now + RunNotes.of(now.madeBy()));
    } else if (shard.given != null) {
      playShard(shard.given);
    } else {
      train();
    }
    return ExitStatus.DONE;
  }

  private void train() throws IOException, InterruptedException {
    List<Generation> made = new ArrayList<>();
    Training training =
        training()
            .onGeneration(
                generation -> {
                  made.add(generation);
                  print(generation);
                });
    try (Progress bar = new Progress(terminal(), "Training", PROGRESS_STEPS)) {
      showingOn(bar, training).run();
    }
    if (!running.json.isWanted()) {
      if (made.isEmpty()) {
        terminal().println(NOTHING_TO_PLAY);
      }
      TrainingStatus end = statusNow();
      terminal().println(bestOf(end) + RunNotes.of(end.madeBy()));
    }
  }

  private TrainingStatus statusNow() {
    try {
      return Training.in(running.requiredOut()).status();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String bestOf(TrainingStatus status) {
    String origin =
        status.bestGeneration().isPresent()
            ? "from generation " + status.bestGeneration().getAsInt()
            : "still those that the training started from";
    return "Best weights: "
        + status.bestWeights().map(file -> file + ", " + origin).orElse("none yet");
  }

  private void playShard(Shard part) throws IOException, InterruptedException {
    Training training = training();
    OptionalInt generation;
    try (Progress bar = new Progress(terminal(), "Self-play", PROGRESS_STEPS)) {
      generation = showingOn(bar, training).playShard(part);
    }
    if (running.json.isWanted()) {
      terminal().println(TrainingJson.of(part, generation).toString());
    } else if (generation.isPresent()) {
      terminal().println("Played shard " + part + " of generation " + generation.getAsInt());
    } else {
      terminal().println(NOTHING_TO_PLAY);
    }
  }

  private static Training showingOn(Progress bar, Training training) {
    return training.onProgress(done -> bar.stepTo((long) (done * PROGRESS_STEPS)));
  }

  private Training training() {
    try {
      Training training =
          Training.in(running.requiredOut())
              .rules(running.board.rules())
              .size(running.board.size())
              .otherSizes(otherSizes)
              .seed(running.seed);
      training = generations == null ? training : training.generations(generations);
      training = running.withConcurrency(training, Training::concurrency);
      training = games == null ? training : training.games(games);
      training = nodes == null ? training : training.nodes(nodes);
      training = window == null ? training : training.window(window);
      training = matchGames == null ? training : training.matchGames(matchGames);
      training = network == null ? training : training.network(network);
      return weights == null ? training : startingFrom(weights, training);
    } catch (IllegalArgumentException | IOException e) {
      throw usageError(Errors.describe(e));
    }
  }

  private static Training startingFrom(Path weights, Training training) throws IOException {
    if (weights.toString().equals("none")) {
      return training.fromScratch();
    }
    // A bad file is wrong usage, as it is for the other commands.
    Weights.read(weights);
    return training.fromWeights(weights);
  }

  private void print(Generation generation) {
    terminal()
        .println(
            running.json.isWanted()
                ? TrainingJson.of(generation)
                    .put("madeBy", RunNotes.toJson(statusNow().madeBy()))
                    .toString()
                : generation.toString());
  }
}
