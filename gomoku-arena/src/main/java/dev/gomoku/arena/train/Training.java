package dev.gomoku.arena.train;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.gomoku.ai.Weights;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.arena.Shard;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * Makes {@link Weights}. In each generation the engine plays itself with the best weights so far,
 * and new ones are fitted to the recent games. They become the best if they win a match. Immutable:
 * each setting returns a new training, and refuses a bad value with {@link
 * IllegalArgumentException}.
 *
 * <pre>{@code
 * Training training = Training.in(Path.of("run")).rules(Rules.parse("run=6"));
 * Path file = training.run();
 * Engine engine = Engine.builder().weights(Weights.read(file)).build();
 * }</pre>
 *
 * <p>On one machine the same settings give the same weights, at any concurrency and however often
 * the run is resumed.
 */
public final class Training {
  static final int MAX_GENERATIONS = 10_000;
  private static final int MIN_GAMES = 20;
  private static final int MAX_GAMES = 10_000_000;
  private static final int MIN_NODES = 100;
  private static final int MIN_WINDOW = 1_000;
  private static final int MAX_MATCH_GAMES = 100_000;
  private static final int MAX_CONCURRENCY = 512;

  private final TrainingSettings settings;

  private Training(TrainingSettings settings) {
    this.settings = settings;
  }

  /** Returns a training that keeps its games and weights in a folder, and resumes from there. */
  public static Training in(Path folder) {
    return new Training(new TrainingSettings(requireNonNull(folder, "folder")));
  }

  private Training with(Consumer<TrainingSettings> change) {
    TrainingSettings changed = settings.copy();
    change.accept(changed);
    return new Training(changed);
  }

  /** Sets the rules. The default is freestyle. */
  public Training rules(Rules rules) {
    return with(s -> s.rules = requireNonNull(rules, "rules"));
  }

  /** Sets the board. The default is 15 x 15. */
  public Training size(BoardSize size) {
    return with(s -> s.size = requireNonNull(size, "size"));
  }

  /**
   * Sets more boards to learn on. They share a third of the games of self-play, in batches of 100,
   * and the matches stay on the main {@link #size}. The default is none.
   */
  public Training otherSizes(List<BoardSize> sizes) {
    return with(s -> s.otherSizes = List.copyOf(sizes));
  }

  /** Sets the number of the last generation. The default is 3. */
  public Training generations(int generations) {
    checkArgument(
        generations >= 1 && generations <= MAX_GENERATIONS,
        "%s generations: use 1 to 10,000",
        generations);
    return with(s -> s.generations = generations);
  }

  /** Sets the games of each generation. The default is 10,000. */
  public Training games(int games) {
    checkArgument(
        games >= MIN_GAMES && games <= MAX_GAMES, "%s games: use 20 to 10 million", games);
    return with(s -> s.games = games);
  }

  /**
   * Sets the nodes of each move's search. The default is 4,000, or 2,000 without starting weights.
   */
  public Training nodes(long nodes) {
    checkArgument(nodes >= MIN_NODES, "the node limit must be at least 100, not %s", nodes);
    return with(s -> s.nodes = nodes);
  }

  /**
   * Sets how many of the most recent moves a fit sees; always at least those of its own generation.
   * The default is 10 million.
   */
  public Training window(long moves) {
    checkArgument(moves >= MIN_WINDOW, "the window must be at least 1,000 moves, not %s", moves);
    return with(s -> s.window = moves);
  }

  /**
   * Sets the games of each generation's match, rounded up to whole pairs. The default is a tenth of
   * its {@link #games}, but from 20 to 2,000.
   */
  public Training matchGames(int games) {
    checkArgument(
        games >= 2 && games <= MAX_MATCH_GAMES, "%s match games: use 2 to 100,000", games);
    return with(s -> s.matchGames = games);
  }

  /** Sets the seed. The default is 0. */
  public Training seed(long seed) {
    return with(s -> s.seed = seed);
  }

  /**
   * Sets how many games run at once, and the threads of a fit. The default is the number of
   * processors.
   */
  public Training concurrency(int games) {
    checkArgument(
        games > 0 && games <= MAX_CONCURRENCY, "the concurrency must be 1 to 512, not %s", games);
    return with(s -> s.concurrency = games);
  }

  /** Starts from a file of weights, in place of the {@linkplain Weights#builtIn built-in} ones. */
  public Training fromWeights(Path file) {
    return with(
        s -> {
          s.start = requireNonNull(file, "file");
          s.fromScratch = false;
        });
  }

  /** Starts from {@linkplain Weights#none no weights}, in place of the built-in ones. */
  public Training fromScratch() {
    return with(
        s -> {
          s.start = null;
          s.fromScratch = true;
        });
  }

  /**
   * Sets the shape of the network to fit, as in {@code channels=64,hidden=64}. What it leaves out
   * is as in the built-in weights. The default is the shape of the best weights so far.
   */
  public Training network(String shape) {
    NetworkShape parsed = NetworkShape.parse(requireNonNull(shape, "shape"));
    return with(s -> s.shape = parsed);
  }

  /** Sets a listener for each generation that this run finishes, called on the running thread. */
  public Training onGeneration(Consumer<Generation> listener) {
    return with(s -> s.onGeneration = requireNonNull(listener, "listener"));
  }

  /** Sets a listener for the share of the work that is done, called on the running thread. */
  public Training onProgress(DoubleConsumer listener) {
    return with(s -> s.onProgress = requireNonNull(listener, "listener"));
  }

  /**
   * Plays and fits whatever the folder still lacks, and returns the file of the best weights. If
   * the training began without weights and no generation has won its match yet, that is the file of
   * the generation that scored most.
   *
   * @throws IOException if a file cannot be read or written or is damaged, or the folder is in use
   *     or holds a training with another rule, board, seed or start
   * @throws InterruptedException if the thread is interrupted; a later run goes on from there
   */
  public Path run() throws IOException, InterruptedException {
    return new TrainingRun(settings).run();
  }

  /**
   * Plays one part of the self-play of the first unfinished generation, and nothing else. Shards
   * may run at the same time in one folder. A later {@link #run} plays what is missing, and goes
   * on.
   *
   * @return the generation's number; nothing if all are finished
   * @throws IOException as {@link #run} does
   * @throws InterruptedException as {@link #run} does
   */
  public OptionalInt playShard(Shard shard) throws IOException, InterruptedException {
    return new TrainingRun(settings).playShard(requireNonNull(shard, "shard"));
  }

  /**
   * Reads where the training in the folder stands, also while it runs. No other setting matters.
   *
   * @throws IOException if the folder holds no training, or a file is damaged
   */
  public TrainingStatus status() throws IOException {
    return TrainingStatus.of(new TrainingFolder(settings.folder));
  }
}
