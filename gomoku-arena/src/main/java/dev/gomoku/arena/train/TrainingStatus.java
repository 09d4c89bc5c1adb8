package dev.gomoku.arena.train;

import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.fit.GameBatch;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.arena.storage.RunKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Where a training stood when its folder was read. Immutable. */
public final class TrainingStatus {
  private final List<Generation> log;
  private final int finished;
  private final @Nullable Path bestWeights;
  private final long nextGames;
  private final boolean nextIsFitted;
  private final List<Provenance> madeBy;

  private TrainingStatus(
      List<Generation> log,
      int finished,
      @Nullable Path bestWeights,
      long nextGames,
      boolean nextIsFitted,
      List<Provenance> madeBy) {
    this.log = List.copyOf(log);
    this.finished = finished;
    this.bestWeights = bestWeights;
    this.nextGames = nextGames;
    this.nextIsFitted = nextIsFitted;
    this.madeBy = List.copyOf(madeBy);
  }

  static TrainingStatus of(TrainingFolder folder) throws IOException {
    List<Provenance> madeBy;
    try (RunFolder run = RunFolder.open(folder.path(), RunKind.TRAINING)) {
      madeBy = run.madeBy();
    }
    int finished = folder.lastFinished(Training.MAX_GENERATIONS);
    List<Generation> log = new GenerationLog(folder).upTo(finished);
    int promoted = Champion.lastPromoted(finished, log);
    Path best =
        Files.exists(folder.best())
            ? folder.best()
            : promoted > 0 ? folder.weights(promoted) : null;
    long games = 0;
    for (Path file : folder.batchFiles(finished + 1)) {
      games += GameBatch.read(file).games().size();
    }
    return new TrainingStatus(
        log,
        finished,
        best,
        games,
        Files.exists(folder.candidate(finished + 1)),
        finished == 0 && games == 0 ? List.of() : madeBy);
  }

  /** Returns the number of finished generations. */
  public int finishedGenerations() {
    return finished;
  }

  /** Returns the finished generations, oldest first, except those that release 0.1.0 made. */
  public List<Generation> log() {
    return log;
  }

  /** Returns the last generation that was promoted; nothing if none has beaten the start. */
  public OptionalInt bestGeneration() {
    int generation = Champion.lastPromoted(finished, log);
    return generation == 0 ? OptionalInt.empty() : OptionalInt.of(generation);
  }

  /** Returns the file of the best weights; nothing while the engine is best without a network. */
  public Optional<Path> bestWeights() {
    return Optional.ofNullable(bestWeights);
  }

  /** Returns the games of self-play that the next generation has so far. */
  public long nextGames() {
    return nextGames;
  }

  /** Tells whether the next generation has its weights, and lacks only their match. */
  public boolean nextIsFitted() {
    return nextIsFitted;
  }

  /** Returns what has played the games and fitted the weights so far. */
  public List<Provenance> madeBy() {
    return madeBy;
  }

  /** Returns a line for each generation in the log, one for the next, and one for the best. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    log.forEach(generation -> text.append(generation).append('\n'));
    String stage = nextIsFitted ? "fitted, and waiting for the end of its match" : "not fitted yet";
    text.append(
        String.format(
            Locale.ROOT, "Generation %d: %,d games played, %s\n", finished + 1, nextGames, stage));
    String origin =
        bestGeneration().isPresent()
            ? "from generation " + bestGeneration().getAsInt()
            : "those that the training started from";
    return text
        + (bestWeights == null
            ? "Best weights: none yet"
            : "Best weights: " + bestWeights + ", " + origin);
  }
}
