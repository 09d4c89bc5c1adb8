package dev.gomoku.arena.train;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Weights;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.fit.GameBatch;
import dev.gomoku.arena.fit.ScoredGame;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.arena.threads.Workers;
import dev.gomoku.core.BoardSize;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.function.DoubleConsumer;

/** Plays the games that one generation lacks, on several threads, and stores them in batches. */
record Batches(TrainingSettings settings, RunFolder run, int generation, Weights weights) {
  private static final int GAMES_PER_BATCH = 100;

  /** One batch in so many is on another board, if there is one. */
  private static final int BATCHES_PER_OTHER_SIZE = 3;

  private TrainingFolder folder() {
    return new TrainingFolder(run.path());
  }

  void play(Shard shard, Random seeds, DoubleConsumer progress)
      throws IOException, InterruptedException {
    run.requireOwn(
        folder().batchFiles(generation),
        file -> TrainingFolder.readBatch(file, settings.rules).run());
    try (Workers threads = new Workers(settings.concurrency)) {
      List<Future<?>> results = new ArrayList<>();
      for (int batch = 0; batch * GAMES_PER_BATCH < settings.games; batch++) {
        long seed = seeds.nextLong();
        if (batch % shard.count() == shard.number() - 1) {
          results.add(threads.submit(task(batch, seed)));
        }
      }
      for (int done = 0; done < results.size(); done++) {
        Workers.resultOf(results.get(done), IOException.class);
        progress.accept((done + 1.0) / results.size());
      }
    }
  }

  private Callable<Integer> task(int batch, long seed) {
    int count = Math.min(GAMES_PER_BATCH, settings.games - batch * GAMES_PER_BATCH);
    return () -> {
      if (folder().gamesInBatch(generation, batch, settings.rules) < count) {
        GameBatch games = playGames(sizeOf(batch), count, new Random(seed));
        run.sign();
        folder().writeBatch(generation, batch, games);
      }
      return count;
    };
  }

  private BoardSize sizeOf(int batch) {
    List<BoardSize> others = settings.otherSizes;
    return others.isEmpty() || batch % BATCHES_PER_OTHER_SIZE != 1
        ? settings.size
        : others.get(batch / BATCHES_PER_OTHER_SIZE % others.size());
  }

  private GameBatch playGames(BoardSize size, int count, Random random)
      throws InterruptedException {
    List<ScoredGame> games = new ArrayList<>();
    try (Engine engine = Engine.builder().weights(weights).build()) {
      TrainingGames trainingGames =
          new TrainingGames(engine, settings.rules, size, settings.nodes(), random);
      while (games.size() < count) {
        games.add(trainingGames.play());
        // An interrupt cuts searches short, so that game must not be kept.
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
      }
    }
    return new GameBatch(settings.rules, size, games, Optional.of(run.digest()));
  }
}
