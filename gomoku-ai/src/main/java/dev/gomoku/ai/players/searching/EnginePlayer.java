package dev.gomoku.ai.players.searching;

import static com.google.common.base.Preconditions.checkState;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.engine.budget.SearchLock;
import dev.gomoku.ai.engine.search.SearchSettings;
import dev.gomoku.ai.engine.search.Searcher;
import dev.gomoku.ai.engine.weights.NetworkCache;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** An engine's memory and its lock, and the searches that take turns with them. Thread-safe. */
public final class EnginePlayer {
  public static final long USUAL_TABLE_BYTES = 16 << 20;

  private final SearchLock lock = new SearchLock();
  // Counts the calls that end any pondering.
  private final AtomicLong calls = new AtomicLong();
  private final Searcher searcher;
  private final NetworkCache networks;
  private final long ownTableBytes;
  private final int ownThreads;
  private final int mostThreads;
  private volatile long tableBytes;
  private volatile boolean mustForget;
  private volatile int threads;
  private volatile boolean closed;

  /** Makes a player for the caller's thread alone. */
  public EnginePlayer(NetworkCache networks, SearchSettings settings, long tableBytes) {
    this(new Searcher(networks::evaluationOf, settings), networks, tableBytes, 1, 1);
  }

  /** The table size and the threads hold until {@link #prepare} is given others. */
  public EnginePlayer(
      Searcher searcher, NetworkCache networks, long tableBytes, int threads, int mostThreads) {
    this.searcher = searcher;
    this.networks = networks;
    this.ownTableBytes = tableBytes;
    this.tableBytes = tableBytes;
    this.ownThreads = threads;
    this.mostThreads = mostThreads;
    this.threads = Math.min(threads, mostThreads);
  }

  public Analysis analyze(SearchContext context) {
    return search(context, false);
  }

  /** As {@link #analyze}, but the search ends as soon as only one move does not lose. */
  public Move moveWithoutDelay(SearchContext context) {
    return search(context, true).move();
  }

  public Line playOut(SearchContext context, Line line) {
    EngineSearch search = begin(context, false, 1);
    return line.score().plies().isPresent()
        ? alone(search::hasEnded, () -> search.playOut(searcher, tableBytes, line)).orElse(line)
        : line;
  }

  /** Ends any pondering, and returns a new one, which any later call ends even before it runs. */
  public Consumer<SearchContext> nextPondering() {
    long call = calls.incrementAndGet();
    return context -> ponder(context, call);
  }

  private void ponder(SearchContext context, long call) {
    checkUsable();
    EngineSearch search =
        new EngineSearch(
            context.withTableKept(), () -> closed || calls.get() != call, false, threads);
    if (!search.hasEnded()) {
      alone(search::hasEnded, () -> search.run(searcher, tableBytes));
    }
  }

  private Analysis search(SearchContext context, boolean hurriesForcedMove) {
    EngineSearch search = begin(context, hurriesForcedMove, threads);
    return alone(search::hasEnded, () -> search.run(searcher, tableBytes))
        .orElseGet(() -> search.run(new Searcher(networks::evaluationOf), 0));
  }

  private EngineSearch begin(SearchContext context, boolean hurriesForcedMove, int threads) {
    EngineSearch search = new EngineSearch(context, () -> closed, hurriesForcedMove, threads);
    checkUsable();
    calls.incrementAndGet();
    return search;
  }

  /** Does work with the searcher, unless another has it until the caller gives up. */
  private <T> Optional<T> alone(BooleanSupplier givesUp, Supplier<T> work) {
    if (!lock.tryEnter(givesUp)) {
      return Optional.empty();
    }
    try {
      if (mustForget) {
        mustForget = false;
        searcher.clearTable();
      }
      return Optional.of(work.get());
    } finally {
      if (closed) {
        searcher.release();
      }
      lock.leave();
    }
  }

  private void checkUsable() {
    checkNotSearching();
    checkState(!closed, "the engine is closed");
  }

  private void checkNotSearching() {
    checkState(!lock.isHeldByCaller(), "a listener or evaluator may not use its own engine");
  }

  public void prepare(GameConditions conditions, StopSignal hurry) {
    checkUsable();
    calls.incrementAndGet();
    long mostAllowed = Math.max(ownTableBytes, Runtime.getRuntime().maxMemory() / 2);
    tableBytes = Math.min(conditions.tableBytes().orElse(ownTableBytes), mostAllowed);
    threads = Math.min(conditions.threads().orElse(ownThreads), mostThreads);
    alone(
        hurry::isRequested,
        () -> {
          searcher.worker(threads - 1, Position.start(conditions.rules(), conditions.size()));
          WarmUp.run(conditions, networks, hurry);
          searcher.reuseTable(hurry.isRequested() ? 0 : USUAL_TABLE_BYTES, tableBytes);
          return searcher;
        });
  }

  /** Empties the table: at once, or before the next search if one is running. */
  public void forget() {
    checkNotSearching();
    calls.incrementAndGet();
    mustForget = true;
    alone(() -> true, () -> searcher);
  }

  /** Stops a running search, waits for it, and frees the table. */
  public void close() {
    closed = true;
    // Called from a listener, it leaves the table to the search, which is about to end.
    if (!lock.isHeldByCaller()) {
      lock.enter();
      try {
        searcher.release();
      } finally {
        lock.leave();
      }
    }
  }
}
