package dev.gomoku.arena.train;

import dev.gomoku.ai.fit.GameBatch;
import dev.gomoku.ai.fit.ScoredGame;
import dev.gomoku.ai.network.Parameters;
import dev.gomoku.ai.network.WeightsFile;
import dev.gomoku.arena.io.WholeFile;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The files of a training. Each is written whole or not at all. Thread-safe. */
record TrainingFolder(Path path, Rules rules, BoardSize size) {
  /** Returns the latest generation that has its weights, up to a limit; 0 if there is none. */
  int lastFinished(int limit) {
    int generation = limit;
    while (generation > 0 && !Files.exists(weights(generation))) {
      generation--;
    }
    return generation;
  }

  Path weights(int generation) {
    return path.resolve("generation-" + generation + ".weights");
  }

  Parameters readWeights(int generation) throws IOException {
    WeightsFile read = WeightsFile.read(weights(generation));
    check(weights(generation), read.rules(), rules);
    return read.parameters();
  }

  void writeWeights(int generation, Parameters parameters) throws IOException {
    WholeFile.writeBytes(weights(generation), new WeightsFile(rules, parameters).toBytes());
  }

  int gamesInBatch(int generation, int batch) throws IOException {
    Path file = batchFile(generation, batch);
    return Files.exists(file) ? readBatch(file).games().size() : 0;
  }

  void writeBatch(int generation, int batch, List<ScoredGame> games) throws IOException {
    Files.createDirectories(gamesFolder(generation));
    WholeFile.writeBytes(batchFile(generation, batch), new GameBatch(rules, size, games).toBytes());
  }

  /** Returns a generation's games; none if they have been deleted. */
  List<ScoredGame> readGames(int generation) throws IOException {
    List<ScoredGame> games = new ArrayList<>();
    for (Path file : batchFiles(generation)) {
      games.addAll(readBatch(file).games());
    }
    return games;
  }

  private GameBatch readBatch(Path file) throws IOException {
    GameBatch batch;
    try {
      batch = GameBatch.read(file);
    } catch (IOException e) {
      throw new IOException(e.getMessage() + "; move the file away to go on without it", e);
    }
    check(file, batch.rules(), rules);
    check(file, batch.size(), size);
    return batch;
  }

  private static void check(Path file, Object found, Object wanted) throws IOException {
    if (!found.equals(wanted)) {
      throw new IOException(
          file + " is from a training for " + found + ", not " + wanted + ": move it away");
    }
  }

  private List<Path> batchFiles(int generation) throws IOException {
    if (!Files.isDirectory(gamesFolder(generation))) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(gamesFolder(generation))) {
      return files.filter(file -> file.toString().endsWith(".games")).sorted().toList();
    }
  }

  private Path gamesFolder(int generation) {
    return path.resolve("generation-" + generation);
  }

  private Path batchFile(int generation, int batch) {
    return gamesFolder(generation).resolve(String.format(Locale.ROOT, "%06d.games", batch + 1));
  }
}
