package dev.gomoku.ai.players.searching;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.gomoku.ai.engine.budget.Deadlines.LONGEST_TIME;
import static dev.gomoku.ai.engine.budget.Deadlines.nanos;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.budget.Deadlines;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.search.Deepening;
import dev.gomoku.ai.engine.search.Helpers;
import dev.gomoku.ai.engine.search.Pace;
import dev.gomoku.ai.engine.search.RootMove;
import dev.gomoku.ai.engine.search.SearchWorker;
import dev.gomoku.ai.engine.search.Searcher;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.players.request.Requests;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One request to the engine: turns its limits into a budget, and the result into an analysis. */
final class EngineSearch {
  private static final long TABLE_BYTES_PER_NODE = 16;
  // Fresh memory is slow to touch, so a table grows only as far as the time can pay for and fill.
  private static final long NANOS_PER_TABLE_BYTE = 32;

  // A smaller search is over before another thread is of use.
  private static final long LEAST_SHARED_NODES = 10_000;

  private final SearchContext context;
  private final Limits limits;
  private final Position position;
  private final boolean hurriesForcedMove;
  private final @Nullable Pace pace;
  private final long maxNanos;
  private final int threads;
  private final long nodesPerThread;
  private final Budget budget;

  /** Starts the clock. */
  EngineSearch(SearchContext context, StopSignal closed, boolean hurriesForcedMove, int threads) {
    long start = System.nanoTime();
    Requests.checkNotOver(context);
    this.context = context;
    this.limits = context.limits();
    this.position = context.position();
    this.hurriesForcedMove = hurriesForcedMove;
    boolean clockBinds = !limits.budget().equals(limits.moveTime());
    this.pace = clockBinds ? new Pace(nanos(limits.budget().get())) : null;
    this.maxNanos = deadline(limits, pace);
    long maxNodes = limits.maxNodes().orElse(Budget.UNLIMITED);
    this.threads = maxNodes < LEAST_SHARED_NODES ? 1 : threads;
    this.nodesPerThread = maxNodes / this.threads;
    Thread caller = Thread.currentThread();
    this.budget =
        new Budget(
            start,
            maxNanos,
            nodesPerThread,
            () -> context.stop().isRequested() || closed.isRequested() || caller.isInterrupted());
  }

  private static long deadline(Limits limits, @Nullable Pace pace) {
    if (pace == null && !limits.moveTime().isPresent()) {
      return Budget.UNLIMITED;
    }
    long nanos = nanos(limits.moveTime().orElse(LONGEST_TIME));
    if (pace != null) {
      nanos = Math.min(nanos, pace.longestNanos(nanos(limits.clockRemaining().get())));
    }
    return Deadlines.within(Duration.ofNanos(nanos));
  }

  /** Tells whether time is up or a stop has come, for a search that is waiting for its turn. */
  boolean hasEnded() {
    return budget.hasEnded();
  }

  /** Follows a won or lost line by what the searcher's table holds. */
  Line playOut(Searcher searcher, long tableBytes, Line line) {
    searcher.reuseTable(0, tableBytes);
    searcher.expectThreads(1);
    return ForcedLines.playOut(searcher.worker(0, position), position, line, budget);
  }

  Analysis run(Searcher searcher, long tableBytes) {
    prepareTable(searcher, tableBytes);
    searcher.expectThreads(threads);
    Deepening search = start(searcher.worker(0, position), budget);
    checkArgument(
        !search.best().isEmpty() || position.legalCells().isEmpty(),
        "every legal cell is excluded");
    Analysis result;
    boolean hasReported = false;
    try (Helpers helpers = new Helpers(search)) {
      for (int thread = 1; thread < threads; thread++) {
        SearchWorker worker = searcher.worker(thread, position);
        helpers.add(nodesPerThread, share -> start(worker, share));
      }
      while (!search.isFinished() && search.deepen() && isWorthDeepening(search)) {
        if (search.depth() <= emptyCells()) {
          hasReported = true;
          context.report(analysisOf(search, helpers));
        }
      }
      result = analysisOf(helpers.finish(maxDepth()), helpers);
    }
    boolean isCutShort =
        isForced(search) && search.depth() < maxDepth() && !result.score().plies().isPresent();
    if (!isCutShort) {
      context.report(result);
    } else if (hasReported) {
      context.report(result.withoutJudgement());
    }
    return result;
  }

  private Deepening start(SearchWorker worker, Budget share) {
    return worker.start(position, context.excluded(), context.lines(), share, context.seed());
  }

  /** Reductions can leave work for iterations past this depth, but no line is any longer. */
  private int emptyCells() {
    return position.size().area() - position.board().stoneCount();
  }

  private int maxDepth() {
    return limits.maxDepth().orElse(Integer.MAX_VALUE);
  }

  private void prepareTable(Searcher searcher, long tableBytes) {
    long worthHaving = maxNanos / NANOS_PER_TABLE_BYTE;
    if (!limits.maxNodes().isPresent() && !limits.maxDepth().isPresent()) {
      searcher.reuseTable(worthHaving, tableBytes);
      return;
    }
    long nodes = Math.min(limits.maxNodes().orElse(tableBytes), tableBytes / TABLE_BYTES_PER_NODE);
    long bytes = Math.min(nodes * TABLE_BYTES_PER_NODE, worthHaving);
    if (context.keepsTable()) {
      searcher.reuseTable(bytes, tableBytes);
    } else {
      searcher.resetTable(bytes);
    }
  }

  private boolean isForced(Deepening search) {
    return hurriesForcedMove && context.lines() == 1 && search.isForced();
  }

  private boolean isWorthDeepening(Deepening search) {
    if (search.isFinished() || search.depth() >= maxDepth()) {
      return false;
    }
    if (isForced(search)) {
      return false;
    }
    return pace == null || pace.allowsAnotherIteration(search.best().get(0), budget.elapsedNanos());
  }

  private Analysis analysisOf(Deepening search, Helpers helpers) {
    Grid grid = Grid.of(position.size());
    List<Line> lines = new ArrayList<>();
    for (RootMove move : search.best()) {
      List<Move> moves = new ArrayList<>();
      for (int cell : move.line()) {
        moves.add(grid.cellAt(cell));
      }
      lines.add(Line.of(moves, scoreOf(move.score())));
    }
    if (context.game().lastMove().orElse(null) instanceof Pass) {
      offerDrawingPass(lines);
    } else if (lines.isEmpty()) {
      lines.add(Line.of(ImmutableList.of(Pass.PASS), scoreOfPass()));
    }
    long nodes = budget.nodes() + helpers.nodes();
    return Analysis.of(
        lines,
        Math.min(search.depth(), emptyCells()),
        nodes,
        Duration.ofNanos(budget.elapsedNanos()));
  }

  /** After the opponent's pass, a second one draws, which beats any move that stands worse. */
  private void offerDrawingPass(List<Line> lines) {
    int rank = (int) lines.stream().filter(line -> line.score().points() >= 0).count();
    lines.add(rank, Line.of(ImmutableList.of(Pass.PASS), Score.estimate(position.toMove(), 0)));
    if (lines.size() > context.lines()) {
      lines.remove(lines.size() - 1);
    }
  }

  private Score scoreOfPass() {
    Side side = position.toMove();
    boolean loses =
        position.board().emptyCells().stream()
            .anyMatch(cell -> position.rules().winsAt(position.board(), cell, side.opponent()));
    return loses ? Score.lossIn(side, 2) : Score.estimate(side, 0);
  }

  private Score scoreOf(int points) {
    Side side = position.toMove();
    if (ScoreScale.isWin(points)) {
      return Score.winIn(side, ScoreScale.WIN - points);
    }
    return ScoreScale.isLoss(points)
        ? Score.lossIn(side, ScoreScale.WIN + points)
        : Score.estimate(side, points);
  }
}
