package dev.gomoku.cli;

import dev.gomoku.ai.Weights;
import dev.gomoku.arena.train.Generation;
import dev.gomoku.arena.train.Training;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku train}. */
@Command(
    description = "Make weights for the engine by self-play.",
    footer = "%nRun the same command again to resume. Play with the result as engine:weights=FILE.")
@SuppressWarnings("NullAway.Init") // picocli fills the required option.
final class TrainCommand extends BaseCommand {
  private static final int PROGRESS_STEPS = 1000;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder for the games and the weights.")
  Path out;

  @Mixin BoardOptions board = new BoardOptions();

  @Option(
      names = "--generations",
      paramLabel = "N",
      description = "Rounds of self-play and fitting. Default: 3.")
  @Nullable Integer generations;

  @Option(names = "--games", paramLabel = "N", description = "Games a generation. Default: 10000.")
  @Nullable Integer games;

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes a move. Default: 2000.")
  @Nullable Long nodes;

  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description = "The weights to start from, or none. Default: the built-in ones.")
  @Nullable Path weights;

  @Option(names = "--seed", paramLabel = "N", description = "Varies the games. Default: 0.")
  long seed;

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description = "Games at once. Default: the number of processors.")
  @Nullable Integer concurrency;

  @Mixin JsonOption json = new JsonOption();

  @Override
  int run() throws IOException, InterruptedException {
    Training training = training().onGeneration(this::print);
    Path last;
    try (Progress bar = new Progress(terminal(), "Training", PROGRESS_STEPS)) {
      last = training.onProgress(done -> bar.stepTo((long) (done * PROGRESS_STEPS))).run();
    }
    if (!json.isWanted()) {
      terminal().println("Weights: " + last);
    }
    return ExitStatus.DONE;
  }

  private Training training() {
    try {
      Training training = Training.in(out).rules(board.rules()).size(board.size()).seed(seed);
      training = generations == null ? training : training.generations(generations);
      training = games == null ? training : training.games(games);
      training = nodes == null ? training : training.nodes(nodes);
      training = concurrency == null ? training : training.concurrency(concurrency);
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
    terminal().println(json.isWanted() ? toJson(generation).toString() : generation.toString());
  }

  private static JsonObject toJson(Generation generation) {
    return new JsonObject()
        .put("generation", generation.number())
        .put("weights", generation.weightsFile().toString())
        .put("moves", generation.moves())
        .put("valueLoss", generation.valueLoss())
        .put("policyLoss", generation.policyLoss())
        .put("bestMoveShare", generation.bestMoveShare());
  }
}
