package dev.gomoku.arena.train;

import dev.gomoku.ai.Weights;
import dev.gomoku.ai.fit.Fitter;
import dev.gomoku.ai.fit.ScoredGame;
import dev.gomoku.ai.network.BuiltInWeights;
import dev.gomoku.ai.network.Parameters;
import dev.gomoku.ai.network.WeightsFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;

/** One run of a training: the generations that its folder lacks, one after another. */
final class TrainingRun {
  /** A fit sees the games of this many generations, as the latest alone are too few. */
  private static final int GENERATIONS_FITTED = 4;

  private static final int ONE_HELD_BACK_IN = 20;

  /** For the progress: about how much of a generation's time is self-play. */
  private static final double SHARE_OF_PLAY = 0.9;

  private final Settings settings;
  private final TrainingFolder folder;

  TrainingRun(Settings settings) {
    this.settings = settings;
    this.folder = new TrainingFolder(settings.folder, settings.rules, settings.size);
  }

  Path run() throws IOException, InterruptedException {
    Optional<Parameters> start = start();
    FolderClaim claim = FolderClaim.take(settings);
    try {
      trainFrom(start);
    } finally {
      claim.close();
    }
    return folder.weights(settings.generations);
  }

  private void trainFrom(Optional<Parameters> start) throws IOException, InterruptedException {
    int finished = folder.lastFinished(settings.generations);
    Optional<Parameters> parent = finished == 0 ? start : Optional.of(folder.readWeights(finished));
    SplittableRandom seeds = new SplittableRandom(settings.seed);
    for (int generation = 1; generation <= settings.generations; generation++) {
      Random random = new Random(seeds.nextLong());
      if (generation > finished) {
        // Read first, so that a damaged file is not found only after hours of play.
        List<ScoredGame> older = gamesBefore(generation);
        play(generation, parent, new Random(random.nextLong()));
        settings.onGeneration.accept(fit(generation, parent, older, random));
        parent = Optional.of(folder.readWeights(generation));
      }
    }
  }

  private Optional<Parameters> start() throws IOException {
    if (settings.start != null) {
      return Optional.of(WeightsFile.read(settings.start).parameters());
    }
    return settings.fromScratch ? Optional.empty() : BuiltInWeights.closestTo(settings.rules);
  }

  private void play(int generation, Optional<Parameters> parent, Random random)
      throws IOException, InterruptedException {
    Weights weights = Weights.none();
    if (parent.isPresent()) {
      byte[] file = new WeightsFile(settings.rules, parent.get()).toBytes();
      weights = Weights.read(new ByteArrayInputStream(file));
    }
    new Batches(settings, folder, generation, weights)
        .play(random, done -> report(generation, SHARE_OF_PLAY * done));
  }

  private List<ScoredGame> gamesBefore(int generation) throws IOException {
    List<ScoredGame> games = new ArrayList<>();
    int oldest = Math.max(1, generation - GENERATIONS_FITTED + 1);
    for (int older = oldest; older < generation; older++) {
      games.addAll(folder.readGames(older));
    }
    return games;
  }

  private Generation fit(
      int generation, Optional<Parameters> parent, List<ScoredGame> older, Random random)
      throws IOException, InterruptedException {
    List<ScoredGame> shown = new ArrayList<>(older);
    List<ScoredGame> latest = folder.readGames(generation);
    List<ScoredGame> heldBack = new ArrayList<>();
    for (int i = 0; i < latest.size(); i++) {
      (i % ONE_HELD_BACK_IN == 0 ? heldBack : shown).add(latest.get(i));
    }
    Parameters parameters = parent.orElseGet(() -> Fitter.randomParameters(random));
    Fitter fitter = new Fitter(parameters, settings.rules, settings.size);
    DoubleConsumer progress =
        done -> report(generation, SHARE_OF_PLAY + (1 - SHARE_OF_PLAY) * done);
    if (parent.isPresent()) {
      fitter.refit(shown, random, progress);
    } else {
      fitter.fit(shown, random, progress);
    }
    folder.writeWeights(generation, parameters);
    long moves = latest.stream().mapToLong(ScoredGame::length).sum();
    return new Generation(generation, folder.weights(generation), moves, fitter.examine(heldBack));
  }

  private void report(int generation, double done) {
    settings.onProgress.accept((generation - 1 + done) / settings.generations);
  }
}
