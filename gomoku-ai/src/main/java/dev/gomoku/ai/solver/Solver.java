package dev.gomoku.ai.solver;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Comparators;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.budget.SearchLock;
import dev.gomoku.core.Cell;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.Position;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Proves that the side to move has a forced win, or that it has none of the kind asked for.
 *
 * <pre>{@code
 * Solution solution =
 *     Solver.create().solve(position, Solver.Mode.VCT, Limits.time(Duration.ofSeconds(1)));
 * solution.proof().ifPresent(proof -> System.out.println(proof.line()));
 * }</pre>
 *
 * <p>A solver is safe to share between threads, and works on one position at a time. It keeps its
 * memory between calls but none of its findings, so under a node limit an answer repeats exactly.
 */
public final class Solver {
  /** A kind of forced win. */
  public enum Mode {
    /** By continuous fours: each of the attacker's moves threatens five. */
    VCF,
    /**
     * By continuous threats: after each of the attacker's moves it would have a {@link #VCF} if the
     * defender passed. That covers fours, threes and quiet moves that prepare a four-three.
     */
    VCT,
    /**
     * As {@link #VCT}, and also by quiet moves where the engine's search shows the way. It does not
     * try every quiet move, so "none" and "shortest" speak of wins by threats alone. A given move
     * is judged as by {@link #ANY}.
     */
    QUIET,
    /**
     * By any moves at all. With a depth limit this settles exactly whether there is a win in so
     * many moves. It suits short wins, as each further move multiplies the work.
     */
    ANY;

    /** Returns {@code vcf}, {@code vct}, {@code quiet} or {@code any}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private static final long DEFAULT_TABLE_BYTES = 16 << 20;
  private static final Duration LONGEST_TIME = Duration.ofNanos(Budget.UNLIMITED);

  private final SearchLock lock = new SearchLock();
  private final long tableBytes;
  private @Nullable Provers provers;

  private Solver(long tableBytes) {
    this.tableBytes = tableBytes;
  }

  /** Returns a solver with the default settings. */
  public static Solver create() {
    return builder().build();
  }

  /** Starts from the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * As {@link #solve(Position, Mode, Limits, StopSignal)}, with no stop signal.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public Solution solve(Position position, Mode mode, Limits limits) {
    return solve(position, mode, limits, StopSignal.never());
  }

  /**
   * Looks for a win for the side to move, which need not be the shortest. The limits cover making
   * the proof. A limit, the stop signal or an interrupt makes the result {@link
   * Solution.Result#UNKNOWN}. A depth limit counts the plies up to and including the five; as a
   * longer win may exist, it rules out {@link Solution.Result#NONE}, and {@link
   * Solution#isNoneWithinDepth} takes its place.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public Solution solve(Position position, Mode mode, Limits limits, StopSignal stop) {
    return run(position, mode, limits, stop, SolverCall::find).solution();
  }

  /**
   * As {@link #solveShortest(Position, Mode, Limits, StopSignal)}, with no stop signal.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public Solution solveShortest(Position position, Mode mode, Limits limits) {
    return solveShortest(position, mode, limits, StopSignal.never());
  }

  /**
   * As {@link #solve(Position, Mode, Limits, StopSignal)}, for the win that takes the fewest plies
   * against the longest defence. If a limit is reached once some win is known, that win is the
   * answer, and {@link Solution#isShortest} is false.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public Solution solveShortest(Position position, Mode mode, Limits limits, StopSignal stop) {
    return run(position, mode, limits, stop, SolverCall::findShortest).solution();
  }

  /**
   * As {@link #solveMove(Position, Cell, Mode, Limits, StopSignal)}, with no stop signal.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public Solution solveMove(Position position, Cell move, Mode mode, Limits limits) {
    return solveMove(position, move, mode, limits, StopSignal.never());
  }

  /**
   * As {@link #solve(Position, Mode, Limits, StopSignal)}, for a win that starts with a given move.
   * If there is none, the answer has a {@link Solution#refutation}.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public Solution solveMove(
      Position position, Cell move, Mode mode, Limits limits, StopSignal stop) {
    position.play(move);
    return run(position, mode, limits, stop, (call, provers) -> call.judge(provers, move))
        .solution();
  }

  /**
   * As {@link #winningMoves(Position, Mode, Limits, StopSignal)}, with no stop signal.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public WinningMoves winningMoves(Position position, Mode mode, Limits limits) {
    return winningMoves(position, mode, limits, StopSignal.never());
  }

  /**
   * Finds every move that starts a win. The limits on nodes and time are for all moves together.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public WinningMoves winningMoves(Position position, Mode mode, Limits limits, StopSignal stop) {
    return run(position, mode, limits, stop, SolverCall::judgeAll).winningMoves();
  }

  private SolverCall run(
      Position position,
      Mode mode,
      Limits limits,
      StopSignal stop,
      BiConsumer<SolverCall, Provers> work) {
    Objects.requireNonNull(mode, "mode");
    Budget budget = startBudget(limits, Objects.requireNonNull(stop, "stop"));
    checkArgument(!position.isOver(), "the game is over: %s", position.outcome().orElse(null));
    int movesLeft =
        Math.min(ProofState.UNBOUNDED, (limits.maxDepth().orElse(Integer.MAX_VALUE) - 1) / 2);
    SolverCall call = new SolverCall(position, mode, movesLeft, budget);
    if (lock.tryEnter(budget::hasEnded)) {
      try {
        Provers searches = proversFor(position);
        searches.start(position, budget);
        work.accept(call, searches);
      } catch (ProofState.LimitReached e) {
        // Whatever the call found before stands.
      } finally {
        lock.leave();
      }
    }
    return call;
  }

  private static Budget startBudget(Limits limits, StopSignal stop) {
    Thread caller = Thread.currentThread();
    return new Budget(
        System.nanoTime(),
        Comparators.min(limits.budget().orElse(LONGEST_TIME), LONGEST_TIME).toNanos(),
        limits.maxNodes().orElse(Budget.UNLIMITED),
        () -> stop.isRequested() || caller.isInterrupted());
  }

  private Provers proversFor(Position position) {
    if (provers == null || !provers.fits(position)) {
      provers = new Provers(position, tableBytes);
    }
    return provers;
  }

  /** Collects a solver's settings. Not safe to share between threads. */
  public static final class Builder {
    private long tableBytes = DEFAULT_TABLE_BYTES;

    private Builder() {}

    /**
     * Sets the memory that a search for threats takes for its tables: 16 MB by default, and never
     * under 8 KB. Quiet moves take a quarter more, and so do given moves. A small table makes hard
     * problems slower, and no answer wrong.
     *
     * @throws IllegalArgumentException if the size is negative
     */
    public Builder tableBytes(long bytes) {
      checkArgument(bytes >= 0, "the table size must not be negative: %s", bytes);
      tableBytes = bytes;
      return this;
    }

    /** Returns a new solver. */
    public Solver build() {
      return new Solver(tableBytes);
    }
  }
}
