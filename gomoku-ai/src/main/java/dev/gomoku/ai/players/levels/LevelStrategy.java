package dev.gomoku.ai.players.levels;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.engine.weights.NetworkCache;
import dev.gomoku.ai.players.openings.EngineOpenings;
import dev.gomoku.ai.players.request.Requests;
import dev.gomoku.ai.players.searching.EnginePlayer;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Plays a level: by a search if it has one and has missed no threat, else at a glance. */
public final class LevelStrategy implements Strategy {
  private static final long TABLE_BYTES = 4 << 20;
  private static final int VARIED_STONES = 6;
  private static final int VARIED_AMONG = 3;
  private static final int VARIED_WITHIN_POINTS = 20;

  private final Skill skill;
  // Without weights, so that better ones do not move the ladder.
  private final EnginePlayer engine =
      new EnginePlayer(NetworkCache.NONE, RatedSearch.SETTINGS, TABLE_BYTES);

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
    Random random = context.newRandom();
    IntuitiveTurn intuition = new IntuitiveTurn(context.game(), skill, random);
    if (skill.searches()
        && !intuition.overlooksThree()
        && random.nextDouble() < skill.diligence()) {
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
        : engine.moveWithoutDelay(capped(context));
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
        ? EngineOpenings.choose(engine, opening, capped(context))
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
      // A larger table would make another opponent of the level.
      long bytes = Math.min(TABLE_BYTES, conditions.tableBytes().orElse(TABLE_BYTES));
      engine.prepare(conditions.withTableBytes(bytes), hurry);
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
