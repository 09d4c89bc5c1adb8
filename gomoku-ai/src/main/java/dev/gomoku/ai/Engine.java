package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.ai.engine.network.VectorWarmUp;
import dev.gomoku.ai.engine.search.SearchSettings;
import dev.gomoku.ai.engine.search.Searcher;
import dev.gomoku.ai.engine.weights.NetworkCache;
import dev.gomoku.ai.players.openings.BalanceCandidates;
import dev.gomoku.ai.players.openings.BalanceSearch;
import dev.gomoku.ai.players.openings.EngineOpenings;
import dev.gomoku.ai.players.parameters.EngineParameters;
import dev.gomoku.ai.players.request.DaemonTasks;
import dev.gomoku.ai.players.request.Requests;
import dev.gomoku.ai.players.searching.EnginePlayer;
import dev.gomoku.ai.players.searching.SafeMoves;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Our engine: an alpha-beta search over threats and a small network, for any rules and board size.
 *
 * <pre>{@code
 * try (Engine engine = Engine.create()) {
 *   Analysis best = engine.analyze(game.position(), Limits.time(Duration.ofMillis(200)));
 *   game = game.play(best.move());
 * }
 * }</pre>
 *
 * <p>A search always ends with a legal move, however early a limit, a stop or an interrupt ends it.
 * One that is limited by nodes or depth starts from an empty table, so that its result depends only
 * on the request and the engine's settings, unless time runs out first or it has several threads.
 * Any other builds on the searches before it.
 *
 * <p>An engine is safe to share between threads, and runs one search at a time: a second call waits
 * for the first, on its own time. If its limit, its stop or an interrupt comes while it waits, it
 * answers with the move that looks best without a search. From within a search, a listener or
 * evaluator may call only {@link #close}. Engines share no mutable state.
 */
public final class Engine implements Strategy {
  private final EnginePlayer player;

  private Engine(Builder settings, @Nullable Evaluator evaluator) {
    NetworkCache networks = settings.weights.networks();
    Searcher searcher =
        new Searcher(
            evaluator == null
                ? networks::evaluationOf
                : board -> new EvaluatorAdapter(evaluator, board, networks),
            settings.search);
    // A thread that waits for a processor adds nothing, and holds up the answer.
    int mostThreads = evaluator == null ? Runtime.getRuntime().availableProcessors() : 1;
    this.player =
        new EnginePlayer(searcher, networks, settings.tableBytes, settings.threads, mostThreads);
  }

  /** Returns an engine with the default settings. */
  public static Engine create() {
    return builder().build();
  }

  /** Starts from the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Tells whether engines in this JVM run their network on vector instructions, which changes the
   * speed and no result. That needs {@code --add-modules jdk.incubator.vector} and a processor with
   * vectors of 128 bits or more.
   *
   * <p>Engines start on scalar code, and change over when a daemon thread has got the vector code
   * compiled. This method waits for that, which can take a few seconds, so call it before you
   * measure speed.
   */
  public static boolean usesVectorInstructions() {
    return VectorWarmUp.awaitVector();
  }

  /**
   * Finds the best move.
   *
   * @throws IllegalArgumentException if the game is over
   * @throws IllegalStateException if the engine is closed
   */
  public Analysis analyze(Position position, Limits limits) {
    return analyze(SearchContext.of(position, limits));
  }

  /**
   * Finds the best moves, and reports to the context after each depth and at the end.
   *
   * @throws IllegalArgumentException if the game is over, or every legal cell is excluded
   * @throws IllegalStateException if the engine is closed
   */
  public Analysis analyze(SearchContext context) {
    return player.analyze(context);
  }

  /**
   * Runs {@link #analyze(SearchContext)} on a daemon thread of its own. Cancelling the future ends
   * the search; to end it and still get the best move so far, use the context's stop signal.
   */
  public CompletableFuture<Analysis> analyzeAsync(SearchContext context) {
    return DaemonTasks.run(
        "gomoku-analysis",
        cancelled ->
            analyze(
                context.withStop(() -> cancelled.isRequested() || context.stop().isRequested())));
  }

  /**
   * As {@link #analyze(SearchContext)}, but under a time limit it plays a forced move at once.
   * Unless that move is a proven win or loss, it then reports no {@linkplain Analysis#judgement
   * judgement}.
   */
  @Override
  public Move chooseMove(Position position, SearchContext context) {
    SearchContext request = Requests.about(position, context);
    return request.limits().budget().isPresent()
        ? player.moveWithoutDelay(request)
        : analyze(request).move();
  }

  /** Proposes even positions, and picks the better side. */
  @Override
  public OpeningAction chooseOpening(Opening opening, SearchContext context) {
    return EngineOpenings.choose(player, opening, context);
  }

  /**
   * Returns a line of a forced win or loss with all its moves up to the five, or as many as the
   * context's limits allow. That takes little time straight after the search that found the line.
   * Any other line is returned as it is.
   *
   * @param context a request about the position in which the line starts
   * @throws IllegalArgumentException if the game is over, or the line's first move is illegal
   * @throws IllegalStateException if the engine is closed
   */
  public Line playOut(SearchContext context, Line line) {
    return player.playOut(context, line);
  }

  /**
   * Scores every legal move that is not excluded, and returns those that it has not shown to lose,
   * best first. If all lose, the one line is that of the move that lasts longest. The context's
   * listener hears of the same lines.
   *
   * @throws IllegalArgumentException if the game is over, or every legal cell is excluded
   * @throws IllegalStateException if the engine is closed
   */
  public Analysis findDefenses(SearchContext context) {
    return SafeMoves.find(player, context);
  }

  /**
   * Finds the next stones that leave the score nearest to a target, as a player needs before a
   * swap. The answer's line starts with them, and its score is for the side to move. Of two stones
   * the second is the opponent's. Neither is on an excluded cell.
   *
   * @param stones 1 or 2
   * @param points the target, for the side to move: 0 for an even game
   * @throws IllegalArgumentException if the number of stones is neither, or that many cannot be
   *     placed without ending the game
   * @throws IllegalStateException if the engine is closed
   */
  public Analysis findBalance(SearchContext context, int stones, int points) {
    return new BalanceSearch(player, context, points)
        .among(BalanceCandidates.list(context, stones));
  }

  /**
   * Searches the opponent's position, so that the next search finds much in the table. That search
   * must be limited by time alone, or {@linkplain SearchContext#withTableKept keep the table}. The
   * context's limits and stop signal end the pondering, and so does any other call to this engine.
   *
   * @throws IllegalArgumentException if the game is over
   * @throws IllegalStateException if the engine is closed
   */
  @Override
  public void ponder(SearchContext context) {
    player.nextPondering().accept(context);
  }

  /**
   * Starts to {@link #ponder} on a daemon thread, and returns at once. The next call to this engine
   * ends that, and so does cancelling the future.
   */
  public CompletableFuture<Void> ponderAsync(Game game) {
    Consumer<SearchContext> pondering = player.nextPondering();
    SearchContext context = SearchContext.of(game, Limits.none());
    return DaemonTasks.start(
        "gomoku-ponder", cancelled -> pondering.accept(context.withStop(cancelled)));
  }

  /**
   * Makes the tables for these rules and, once in a JVM, searches for about half a second so that
   * the first move runs on compiled code. A table size in the conditions replaces the engine's own,
   * up to half of the JVM's heap, and so does a number of threads.
   */
  @Override
  public void prepare(GameConditions conditions, StopSignal hurry) {
    player.prepare(conditions, hurry);
  }

  /** Empties the table: at once, or before the next search if one is running. */
  @Override
  public void forget() {
    player.forget();
  }

  /** Stops a running search, waits for it, and frees the table. */
  @Override
  public void close() {
    player.close();
  }

  /** Collects an engine's settings. Not safe to share between threads. */
  public static final class Builder {
    private long tableBytes = EnginePlayer.USUAL_TABLE_BYTES;
    private int threads = 1;
    private Weights weights = Weights.builtIn();
    private SearchSettings search = SearchSettings.USUAL;
    private @Nullable Supplier<? extends Evaluator> evaluators;

    private Builder() {}

    /**
     * Sets the size of the transposition table: 16 MB by default, and never under 8 KB. The memory
     * is taken when it is first needed, and a short search takes less.
     *
     * @throws IllegalArgumentException if the size is negative
     */
    public Builder tableBytes(long bytes) {
      checkArgument(bytes >= 0, "the table size must not be negative: %s", bytes);
      tableBytes = bytes;
      return this;
    }

    /**
     * Sets how many threads a search runs on, the caller's included. The default is 1, and no more
     * are used than there are processors. They share a node limit, and end with the search.
     *
     * @throws IllegalArgumentException if the number is below 1
     */
    public Builder threads(int threads) {
      checkArgument(threads >= 1, "the number of threads must be at least 1, not %s", threads);
      this.threads = threads;
      return this;
    }

    /** Sets the weights, in place of the {@linkplain Weights#builtIn built-in} ones. */
    public Builder weights(Weights weights) {
      this.weights = Objects.requireNonNull(weights, "weights");
      return this;
    }

    /**
     * Replaces our evaluation. Each engine that is built takes one evaluator from the supplier, as
     * in {@code evaluator(MyEvaluator::new)} or {@code evaluator(() -> board -> 0)}. Such an engine
     * searches on the caller's thread alone. Its weights serve {@link BoardView#networkScore} and
     * {@link Evaluator#usesNetworkPolicy}.
     */
    public Builder evaluator(Supplier<? extends Evaluator> evaluators) {
      this.evaluators = Objects.requireNonNull(evaluators, "evaluators");
      return this;
    }

    /**
     * Sets numbers that shape the search, by the names that {@code Strategies.tunable("engine")}
     * declares. Those that are left out have their defaults.
     *
     * @throws IllegalArgumentException if a name is unknown, or a value is out of its range
     */
    public Builder parameters(Map<String, Double> values) {
      search = EngineParameters.settingsOf(values);
      return this;
    }

    /** Returns a new engine. */
    public Engine build() {
      return new Engine(
          this, evaluators == null ? null : Objects.requireNonNull(evaluators.get(), "evaluator"));
    }
  }
}
