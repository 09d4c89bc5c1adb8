package dev.gomoku.ai.levels;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.Weights;
import dev.gomoku.ai.request.Requests;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Plays a {@link Level}: by a search if it has one and has missed no threat, else at a glance. */
public final class LevelStrategy implements Strategy {
  private static final long TABLE_BYTES = 4 << 20;
  private static final int VARIED_STONES = 6;
  private static final int VARIED_AMONG = 3;
  private static final int VARIED_WITHIN_POINTS = 20;

  /** The values that the levels were rated with, where the engine has others. */
  private static final ImmutableMap<String, Double> RATED_PARAMETERS =
      ImmutableMap.of(
          "razor-below-depth",
          2.5,
          "defense-cost",
          0.7,
          "shortfall-per-ply",
          38.0,
          "threat-relief",
          0.6);

  private final Skill skill;
  // Without weights, so that better ones do not move the ladder.
  private final Engine engine =
      Engine.builder()
          .tableBytes(TABLE_BYTES)
          .weights(Weights.none())
          .parameters(RATED_PARAMETERS)
          .build();

  public LevelStrategy(Skill skill) {
    this.skill = skill;
  }

  @Override
  public Move chooseMove(Position position, SearchContext request) {
    SearchContext context = Requests.about(position, request);
    Requests.checkNotOver(context);
    long start = System.nanoTime();
    if (skill.searches() && skill.attention() == 1) {
      return search(context);
    }
    IntuitiveTurn intuition = new IntuitiveTurn(context.game(), skill, context.newRandom());
    if (skill.searches() && !intuition.overlooksThree()) {
      return search(context);
    }
    Move move = context.bestCell(intuition::liking);
    // An opening protocol picks its colour by this report.
    Line line = Line.of(ImmutableList.of(move), intuition.impression());
    context.report(
        Analysis.of(ImmutableList.of(line), 0, 0, Duration.ofNanos(System.nanoTime() - start)));
    return move;
  }

  private Move search(SearchContext context) {
    Position position = context.position();
    int stones = position.board().stoneCount();
    // People expect the first stone in the centre, which is where the engine puts it.
    return stones > 0 && stones < VARIED_STONES
        ? anyGoodMove(capped(context))
        : engine.chooseMove(position, capped(context));
  }

  /** Always the best move would make the games of different seeds much alike. */
  private Move anyGoodMove(SearchContext context) {
    Analysis analysis = engine.analyze(context.withLines(VARIED_AMONG));
    if (analysis.depth() == 0 || analysis.score().plies().isPresent()) {
      return analysis.move();
    }
    List<Line> good = new ArrayList<>(analysis.lines());
    good.removeIf(line -> line.score().points() < analysis.score().points() - VARIED_WITHIN_POINTS);
    Line line = good.get(context.newRandom().nextInt(good.size()));
    context.report(
        Analysis.of(
            ImmutableList.of(line), analysis.depth(), analysis.nodes(), analysis.elapsed()));
    return line.move();
  }

  @Override
  public OpeningAction chooseOpening(Opening opening, SearchContext context) {
    return skill.searches()
        ? engine.chooseOpening(opening, capped(context))
        : Strategy.super.chooseOpening(opening, context);
  }

  private SearchContext capped(SearchContext context) {
    Limits limits = context.limits();
    long nodes = Math.min(skill.nodes(), limits.maxNodes().orElse(Long.MAX_VALUE));
    return context.withLimits(limits.withNodes(nodes)).withLines(1);
  }

  @Override
  public void prepare(GameConditions conditions, StopSignal hurry) {
    if (skill.searches()) {
      // A larger table or more threads would make another opponent of the level.
      long bytes = Math.min(TABLE_BYTES, conditions.tableBytes().orElse(TABLE_BYTES));
      engine.prepare(conditions.withTableBytes(bytes).withThreads(1), hurry);
    } else {
      Game start = Game.start(conditions.rules(), conditions.size());
      chooseMove(start.position(), SearchContext.of(start, Limits.none()));
    }
  }

  @Override
  public void close() {
    engine.close();
  }
}
