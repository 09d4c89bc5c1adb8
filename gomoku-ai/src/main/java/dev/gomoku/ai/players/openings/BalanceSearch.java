package dev.gomoku.ai.players.openings;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.budget.Deadlines;
import dev.gomoku.ai.players.searching.EnginePlayer;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds the stones that leave the score nearest to a target. Each round looks longer than the one
 * before at the nearest of its candidates, so there is an answer whenever it is stopped.
 */
public final class BalanceSearch {
  private static final long FIRST_NODES = 64;
  private static final int FEWEST_CANDIDATES = 8;

  // The field shrinks faster than the searches grow, or a large one would get only shallow ones.
  private static final int GROWTH = 3;
  private static final int SHRINKAGE = 5;

  /**
   * Stones, and the latest search of the position after them.
   *
   * @param unrest how far the score has been moving from one search to the next
   */
  private record Trial(List<Cell> stones, Line line, int depth, boolean isSettled, long unrest) {
    long points() {
      return line.score().points();
    }

    Trial after(Trial earlier) {
      long moved = Math.abs(points() - earlier.points());
      return new Trial(stones, line, depth, isSettled, (moved + earlier.unrest) / 2);
    }
  }

  private final EnginePlayer engine;
  private final SearchContext context;
  private final Limits limits;
  private final Comparator<Trial> nearestFirst;
  private final long start = System.nanoTime();
  private final long maxNanos;
  private long nodes;

  /** Starts the clock. The target is in points for the side to move. */
  public BalanceSearch(EnginePlayer engine, SearchContext context, int target) {
    this.engine = engine;
    this.context = context;
    this.limits = context.limits();
    this.maxNanos = limits.budget().map(Deadlines::within).orElse(Budget.UNLIMITED);
    // Among many candidates some are near by luck, and their scores have not come to rest.
    this.nearestFirst =
        Comparator.comparingLong(trial -> Math.abs(trial.points() - target) + trial.unrest());
  }

  /** Takes at least one list of legal stones, after each of which the game goes on. */
  public Analysis among(List<List<Cell>> candidates) {
    List<Trial> field = new ArrayList<>();
    for (List<Cell> stones : candidates) {
      if (field.isEmpty() || !isSpent()) {
        field.add(search(stones, FIRST_NODES));
      }
    }
    field.sort(nearestFirst);
    Trial best = field.get(0);
    int width = field.size();
    for (long each = GROWTH * FIRST_NODES; !isSpent() && !best.isSettled(); each *= GROWTH) {
      context.report(analysisOf(best));
      width = Math.min(field.size(), Math.max(FEWEST_CANDIDATES, width / SHRINKAGE));
      best = round(field.subList(0, width), each).orElse(best);
      field.sort(nearestFirst);
    }
    Analysis result = analysisOf(best);
    context.report(result);
    return result;
  }

  /** Searches candidates again, and returns the nearest, unless the limits cut the round short. */
  private Optional<Trial> round(List<Trial> field, long each) {
    for (int i = 0; i < field.size(); i++) {
      field.set(i, search(field.get(i).stones(), each).after(field.get(i)));
      if (isSpent()) {
        return Optional.empty();
      }
    }
    return field.stream().min(nearestFirst);
  }

  private Trial search(List<Cell> stones, long each) {
    Game game = context.game();
    for (Cell stone : stones) {
      game = game.play(stone);
    }
    long allowed = Math.max(1, Math.min(each, nodesLeft()));
    Limits part = Limits.nodes(allowed).withDepth(limits.maxDepth().orElse(Integer.MAX_VALUE));
    Analysis after =
        engine.analyze(
            SearchContext.of(game, part).withSeed(context.seed()).withStop(this::isSpent));
    nodes += after.nodes();
    List<Move> moves =
        ImmutableList.<Move>builder().addAll(stones).addAll(after.line().moves()).build();
    Line line = Line.of(moves, before(after.score(), stones.size()));
    return new Trial(stones, line, after.depth(), after.nodes() < allowed, 0);
  }

  private Score before(Score after, int plies) {
    Score score = after.forSide(context.position().toMove());
    if (!score.plies().isPresent()) {
      return score;
    }
    int length = score.plies().getAsInt() + plies;
    return score.isWin() ? Score.winIn(score.side(), length) : Score.lossIn(score.side(), length);
  }

  private boolean isSpent() {
    return nodesLeft() <= 0
        || System.nanoTime() - start >= maxNanos
        || context.stop().isRequested()
        || Thread.currentThread().isInterrupted();
  }

  private long nodesLeft() {
    return limits.maxNodes().orElse(Long.MAX_VALUE) - nodes;
  }

  private Analysis analysisOf(Trial trial) {
    return Analysis.of(
        List.of(trial.line()), trial.depth(), nodes, Duration.ofNanos(System.nanoTime() - start));
  }
}
