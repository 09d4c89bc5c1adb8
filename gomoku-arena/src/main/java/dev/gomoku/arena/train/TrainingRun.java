package dev.gomoku.arena.train;

import com.google.common.primitives.Ints;
import dev.gomoku.ai.Weights;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.fit.Fitter;
import dev.gomoku.arena.fit.GameBatch;
import dev.gomoku.arena.fit.Losses;
import dev.gomoku.arena.planning.ShardRanges;
import dev.gomoku.arena.stats.PairCounts;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;

/** One run of a training: the generations that its folder lacks, one after another. */
final class TrainingRun {
  private static final int PASSES_OF_FIRST_FIT = 10;

  // A refit looks at this many moves for each new one, which takes about a sixth of their playing.
  private static final int FITTED_PER_NEW_MOVE = 40;
  private static final int FEWEST_PASSES = 2;
  private static final int MOST_PASSES = 6;

  // For the progress: about how much of a generation's time is over after self-play, and the fit.
  private static final double SHARE_AFTER_PLAY = 0.8;
  private static final double SHARE_AFTER_FIT = 0.9;

  /** Each stage has its own, so that it does the same whether or not the others were resumed. */
  private record Seeds(Random play, Random fit, Random match) {
    static Seeds of(long seed, int generation) {
      long own = new SplittableRandom(seed).longs(generation).reduce(0, (earlier, later) -> later);
      Random random = new Random(own);
      return new Seeds(
          new Random(random.nextLong()),
          new Random(random.nextLong()),
          new Random(random.nextLong()));
    }
  }

  private final TrainingSettings settings;
  private final TrainingFolder folder;

  TrainingRun(TrainingSettings settings) {
    this.settings = settings;
    this.folder = new TrainingFolder(settings.folder);
  }

  Path run() throws IOException, InterruptedException {
    Champion first = Champion.atStart(settings);
    FolderCheck check = new FolderCheck(settings);
    try (RunFolder claimed = check.claim(ShardRanges.WHOLE)) {
      check.checkRoomForGeneration(first.shapeToFit(settings));
      trainFrom(first, claimed);
      return bestWeights();
    }
  }

  /** While no generation has beaten an engine without weights, it is the one that came closest. */
  private Path bestWeights() throws IOException {
    TrainingStatus status = TrainingStatus.of(folder);
    return status
        .bestWeights()
        .or(
            () ->
                status.log().stream()
                    .filter(generation -> Files.exists(generation.weightsFile()))
                    .max(Comparator.comparingDouble(generation -> generation.match().score()))
                    .map(Generation::weightsFile))
        .orElseThrow();
  }

  OptionalInt playShard(Shard shard) throws IOException, InterruptedException {
    Champion first = Champion.atStart(settings);
    try (RunFolder claimed = new FolderCheck(settings).claim(shard)) {
      int generation = folder.lastFinished(Training.MAX_GENERATIONS) + 1;
      if (generation > settings.generations) {
        return OptionalInt.empty();
      }
      Champion champion = first.after(generation - 1, folder, settings.rules);
      new Batches(settings, claimed, generation, champion.weights())
          .play(shard, Seeds.of(settings.seed, generation).play(), settings.onProgress);
      return OptionalInt.of(generation);
    }
  }

  private void trainFrom(Champion first, RunFolder claimed)
      throws IOException, InterruptedException {
    int finished = folder.lastFinished(Training.MAX_GENERATIONS);

    // A damaged file must not pass for a finished generation.
    if (finished > 0) {
      TrainingFolder.readWeights(folder.weights(finished), settings.rules);
    }
    Champion champion = crown(first, finished);
    for (int generation = finished + 1; generation <= settings.generations; generation++) {
      Generation result = make(generation, champion, claimed);
      new GenerationLog(folder).add(result);
      folder.finish(generation);
      champion = crown(first, generation);
      settings.onGeneration.accept(result);
    }
  }

  private Champion crown(Champion first, int finished) throws IOException {
    Champion champion = first.after(finished, folder, settings.rules);
    champion.publish(folder, settings.rules);
    return champion;
  }

  private Generation make(int generation, Champion champion, RunFolder claimed)
      throws IOException, InterruptedException {
    Seeds seeds = Seeds.of(settings.seed, generation);
    // Read first, so that a damaged file is not found only after hours of play.
    List<GameBatch> older = RecentGames.before(generation, folder, settings);
    new Batches(settings, claimed, generation, champion.weights())
        .play(ShardRanges.WHOLE, seeds.play(), progress(generation, 0, SHARE_AFTER_PLAY));
    RecentGames games = new RecentGames(generation, older, folder, settings);
    claimed.sign();
    Path candidate = folder.candidate(generation);
    if (!Files.exists(candidate)) {
      Parameters fitted = fit(generation, champion, games, seeds.fit());
      AtomicFile.writeBytes(candidate, new WeightsFile(settings.rules, fitted).toBytes());
    }
    Losses losses = examine(candidate, games);
    PairCounts match =
        new PromotionMatch(settings, Weights.read(candidate), champion.weights())
            .play(seeds.match(), progress(generation, SHARE_AFTER_FIT, 1));
    return new Generation(
        generation,
        folder.weights(generation),
        games.work(),
        new Generation.Fit(losses.valueLoss(), losses.policyLoss(), losses.bestMoveShare()),
        match);
  }

  /** Starts from the champion, unless the new network has no room for what that knows. */
  private Parameters fit(int generation, Champion champion, RecentGames games, Random random)
      throws InterruptedException {
    NetworkShape shape = champion.shapeToFit(settings);
    Fitter fitter;
    int passes;
    if (champion.coefficients().orElse(null) instanceof Parameters parameters
        && shape.contains(parameters.shape)) {
      fitter =
          shape.equals(parameters.shape)
              ? Fitter.from(parameters, settings.rules)
              : Fitter.grownFrom(parameters, shape, settings.rules, random);
      long wanted =
          FITTED_PER_NEW_MOVE * games.work().moves() / Math.max(1, games.work().fittedMoves());
      passes = Ints.constrainToRange(Ints.saturatedCast(wanted), FEWEST_PASSES, MOST_PASSES);
    } else {
      fitter = Fitter.fromNothing(shape, settings.rules, random);
      passes = PASSES_OF_FIRST_FIT;
    }
    fitter.fit(
        games.shown,
        passes,
        settings.concurrency,
        random,
        progress(generation, SHARE_AFTER_PLAY, SHARE_AFTER_FIT));
    return fitter.parameters();
  }

  private Losses examine(Path candidate, RecentGames games) throws IOException {
    if (TrainingFolder.readWeights(candidate, settings.rules) instanceof Parameters parameters) {
      return Fitter.from(parameters, settings.rules).examine(games.heldBack);
    }
    throw new IOException(candidate + " is not from this training's fit: move it away");
  }

  private DoubleConsumer progress(int generation, double from, double to) {
    return done ->
        settings.onProgress.accept(
            (generation - 1 + from + (to - from) * done) / settings.generations);
  }
}
