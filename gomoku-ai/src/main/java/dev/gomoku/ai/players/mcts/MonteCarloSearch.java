package dev.gomoku.ai.players.mcts;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.PolicyValueSource;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchBoard;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The strategy {@code mcts}: grows a {@link PuctTree} for as long as the limits allow. */
public final class MonteCarloSearch implements Strategy {
  /** These keep the tree under a tenth of the heap. Other sources give every node a policy. */
  private static final int HEAP_PER_VISIT = 2_000;

  private static final int HEAP_PER_VISIT_WITH_POLICY = 10_000;

  /** The rest is kept for the answer, and for a pause of the garbage collector. */
  private static final double USABLE_TIME = 0.9;

  private final PolicyValueSource source;
  private final PuctSettings settings;
  private final int batchSize;
  private final boolean builtIn;

  public MonteCarloSearch(PolicyValueSource source, PuctSettings settings) {
    this.source = source;
    this.settings = settings;
    this.batchSize = source.batchSize();
    this.builtIn = source.equals(PolicyValueSource.builtIn());
    if (batchSize < 1) {
      throw new IllegalArgumentException("a batch size is at least 1, not " + batchSize);
    }
  }

  @Override
  public void close() {
    source.close();
  }

  /** Loads the weights and gets the code compiled. */
  @Override
  public void prepare(GameConditions conditions, StopSignal hurry) {
    Position start = Position.start(conditions.rules(), conditions.size());
    chooseMove(start, SearchContext.of(start, Limits.nodes(builtIn ? 1000 : 8)).withStop(hurry));
  }

  @Override
  public Move chooseMove(Position position, SearchContext context) {
    long start = System.nanoTime();
    SearchBoard board = SearchBoard.of(position);
    PuctTree tree = new PuctTree(board, source, settings, context.excluded(), context.newRandom());
    if (!tree.hasMoves()) {
      return context.withGame(Game.from(position)).bestCell(cell -> 0);
    }
    Limits limits = context.limits();
    long mostVisits =
        Runtime.getRuntime().maxMemory() / (builtIn ? HEAP_PER_VISIT : HEAP_PER_VISIT_WITH_POLICY);
    long visits = Math.min(mostVisits, limits.maxNodes().orElse(Long.MAX_VALUE));
    int depth = limits.maxDepth().orElse(Integer.MAX_VALUE);
    double nanos =
        limits
            .budget()
            .map(time -> time.getSeconds() * 1e9 + time.getNano())
            .orElse(Double.MAX_VALUE);
    boolean savesTime = tree.isForced() && limits.budget().isPresent();
    long now = System.nanoTime();
    long lastBatch;
    do {
      // A small tree has few lines that are worth a place in the batch.
      tree.visit(
          (int) Math.min(Math.min(batchSize, 1 + tree.visits() / 2), visits - tree.visits()));
      lastBatch = System.nanoTime() - now;
      now += lastBatch;
    } while (!tree.isDecided()
        && !savesTime
        && tree.visits() < visits
        && tree.depth() < depth
        && now + lastBatch - start < USABLE_TIME * nanos
        && !context.stop().isRequested()
        && !Thread.currentThread().isInterrupted());

    board.undoTo(0);
    Analysis analysis = analysisOf(tree, board, context.lines(), System.nanoTime() - start);
    // One visit is no judgement.
    if (!savesTime || tree.isDecided()) {
      context.report(analysis);
    }
    return analysis.move();
  }

  private static Analysis analysisOf(PuctTree tree, SearchBoard board, int wanted, long nanos) {
    List<Line> lines = new ArrayList<>();
    Map<Move, Integer> visits = new LinkedHashMap<>();
    List<PuctNode> moves = tree.movesBestFirst();
    for (PuctNode move : moves) {
      // Visits from before a proof say nothing once it is found.
      visits.put(
          board.cellAt(move.cell), move.verdict() == moves.get(0).verdict() ? move.visits : 0);
      if (lines.size() < wanted) {
        List<Move> line = new ArrayList<>();
        for (PuctNode node = move; node != null; node = node.bestChild()) {
          line.add(board.cellAt(node.cell));
        }
        lines.add(Line.of(line, Score.ofWinChance(board.toMove(), move.value)));
      }
    }
    return Analysis.of(lines, tree.depth(), tree.visits(), Duration.ofNanos(nanos))
        .withMoveWeights(visits);
  }
}
