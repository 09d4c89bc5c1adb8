package dev.gomoku.arena.train;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.weights.BuiltInWeights;
import dev.gomoku.arena.fingerprint.Fingerprint;
import dev.gomoku.arena.storage.RunIdentity;
import dev.gomoku.arena.storage.RunKind;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link Training}, which changes only a fresh copy. */
final class TrainingSettings {
  // A new network learns from any search. One that plays well learns only from deeper ones.
  private static final long NODES_FOR_NEW_NETWORK = 2_000;
  private static final long NODES_FOR_FITTED_NETWORK = 4_000;

  final Path folder;
  Rules rules = Rules.freestyle();
  BoardSize size = BoardSize.DEFAULT;
  List<BoardSize> otherSizes = List.of();
  int generations = 3;
  int games = 10_000;
  @Nullable Long nodes;
  long window = 10_000_000;
  @Nullable Integer matchGames;
  long seed;
  int concurrency = Runtime.getRuntime().availableProcessors();
  boolean fromScratch;
  @Nullable Path start;
  @Nullable NetworkShape shape;
  Consumer<Generation> onGeneration = generation -> {};
  DoubleConsumer onProgress = share -> {};

  TrainingSettings(Path folder) {
    this.folder = folder;
  }

  long nodes() {
    return requireNonNullElse(
        nodes, startsFromNothing() ? NODES_FOR_NEW_NETWORK : NODES_FOR_FITTED_NETWORK);
  }

  private boolean startsFromNothing() {
    return start == null && (fromScratch || BuiltInWeights.fileFor(rules).isEmpty());
  }

  /**
   * The engine is no part of it, nor the other options. Each generation has to beat the one before,
   * whatever played its games.
   */
  RunIdentity identity() throws IOException {
    String weights =
        start != null
            ? "sha256:" + Fingerprint.ofFile(start).sha256()
            : fromScratch ? "none" : "built-in";
    ObjectNode settings =
        JsonNodeFactory.instance
            .objectNode()
            .put("rule", rules.id())
            .put("size", size.toString())
            .put("seed", seed)
            .put("weights", weights);
    return new RunIdentity(RunKind.TRAINING, settings, List.of());
  }

  TrainingSettings copy() {
    TrainingSettings copy = new TrainingSettings(folder);
    copy.rules = rules;
    copy.size = size;
    copy.generations = generations;
    copy.games = games;
    copy.nodes = nodes;
    copy.otherSizes = otherSizes;
    copy.window = window;
    copy.matchGames = matchGames;
    copy.seed = seed;
    copy.concurrency = concurrency;
    copy.fromScratch = fromScratch;
    copy.start = start;
    copy.shape = shape;
    copy.onGeneration = onGeneration;
    copy.onProgress = onProgress;
    return copy;
  }
}
