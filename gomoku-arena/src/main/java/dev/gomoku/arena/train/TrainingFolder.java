package dev.gomoku.arena.train;

import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.arena.fit.GameBatch;
import dev.gomoku.core.Rules;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The files of a training. Each is written whole or not at all. Thread-safe. */
record TrainingFolder(Path path) {
  /** Returns the latest generation that has its weights, up to a limit; 0 if there is none. */
  int lastFinished(int limit) {
    int generation = limit;
    while (generation > 0 && !Files.exists(weights(generation))) {
      generation--;
    }
    return generation;
  }

  /** A generation is finished once this file is there. */
  Path weights(int generation) {
    return path.resolve("generation-" + generation + ".weights");
  }

  /** Where those weights wait between the fit and the end of their match. */
  Path candidate(int generation) {
    return gamesFolder(generation).resolve("candidate.weights");
  }

  Path best() {
    return path.resolve("best.weights");
  }

  void finish(int generation) throws IOException {
    AtomicFile.move(candidate(generation), weights(generation));
  }

  static Coefficients readWeights(Path file, Rules rules) throws IOException {
    WeightsFile read = WeightsFile.read(file);
    check(file, read.rules(), rules);
    return read.coefficients();
  }

  int gamesInBatch(int generation, int batch, Rules rules) throws IOException {
    Path file = batchFile(generation, batch);
    return Files.exists(file) ? readBatch(file, rules).games().size() : 0;
  }

  void writeBatch(int generation, int batch, GameBatch games) throws IOException {
    Files.createDirectories(gamesFolder(generation));
    // It was fitted without these games.
    AtomicFile.delete(candidate(generation));
    AtomicFile.writeBytes(batchFile(generation, batch), games.toBytes());
  }

  /** Returns the files of a generation's games, in order; none if they have been deleted. */
  List<Path> batchFiles(int generation) throws IOException {
    if (!Files.isDirectory(gamesFolder(generation))) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(gamesFolder(generation))) {
      return files.filter(file -> file.toString().endsWith(".games")).sorted().toList();
    }
  }

  static GameBatch readBatch(Path file, Rules rules) throws IOException {
    GameBatch batch;
    try {
      batch = GameBatch.read(file);
    } catch (IOException e) {
      throw new IOException(e.getMessage() + "; move the file away to go on without it", e);
    }
    check(file, batch.rules(), rules);
    return batch;
  }

  private static void check(Path file, Rules found, Rules wanted) throws IOException {
    if (!found.equals(wanted)) {
      throw new IOException(
          file + " is from a training for " + found + ", not " + wanted + ": move it away");
    }
  }

  Path gamesFolder(int generation) {
    return path.resolve("generation-" + generation);
  }

  private Path batchFile(int generation, int batch) {
    return gamesFolder(generation).resolve(String.format(Locale.ROOT, "%06d.games", batch + 1));
  }
}
