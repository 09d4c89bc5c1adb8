package dev.gomoku.ai.engine.search;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.gomoku.ai.engine.budget.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lazy SMP: more threads that search the same position as the leading one. They help it through the
 * table, keep out of each other's way by {@link Claims}, and one that gets further may have the
 * last word.
 */
public final class Helpers implements AutoCloseable {
  private final List<Helper> helpers = new ArrayList<>();
  private final Deepening leader;
  private volatile boolean dismissed;

  public Helpers(Deepening leader) {
    this.leader = leader;
  }

  /** Starts a thread on the search that it sets up for itself. */
  public void add(long maxNodes, Function<Budget, Deepening> setUp) {
    Helper helper = new Helper(new Budget(0, Budget.UNLIMITED, maxNodes, () -> dismissed), setUp);
    helpers.add(helper);
    helper.start();
  }

  /** Returns their nodes so far; exactly, once they have ended. */
  public long nodes() {
    long nodes = 0;
    for (Helper helper : helpers) {
      nodes += helper.budget.nodes();
    }
    return nodes;
  }

  /** Ends the threads, and returns the search that knows most, up to a depth. */
  public Deepening finish(int maxDepth) {
    close();
    Deepening best = leader;
    for (Helper helper : helpers) {
      Throwable failure = helper.failure;
      if (failure != null) {
        Throwables.throwIfUnchecked(failure);
      }
      Deepening search = helper.search;
      if (search != null && search.depth() <= maxDepth && search.knowsMoreThan(best)) {
        best = search;
      }
    }
    return best;
  }

  @Override
  public void close() {
    dismissed = true;
    helpers.forEach(Uninterruptibles::joinUninterruptibly);
  }

  private final class Helper extends Thread {
    private final Budget budget;
    private final Function<Budget, Deepening> setUp;
    private @Nullable Deepening search;
    private @Nullable Throwable failure;

    Helper(Budget budget, Function<Budget, Deepening> setUp) {
      super("gomoku-search-helper");
      this.budget = budget;
      this.setUp = setUp;
      setDaemon(true);
    }

    @Override
    public void run() {
      try {
        Deepening own = setUp.apply(budget);
        search = own;
        while (!own.isFinished() && own.deepenBeyond(Math.max(own.depth(), leader.depth()))) {
          // Each iteration leaves its results in the table.
        }
      } catch (RuntimeException | Error e) {
        failure = e;
      }
    }
  }
}
