package dev.gomoku.checks;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Evaluator;
import dev.gomoku.ai.EvaluatorProvider;
import dev.gomoku.ai.Evaluators;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.StrategyProvider;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import java.util.Locale;

/** A program for {@link ShrinkingTest}, which needs the engine's weights and its providers. */
public final class ShrunkGame {
  private ShrunkGame() {}

  /** Found only through {@code META-INF/services}. */
  public static final class Corner implements StrategyProvider, EvaluatorProvider {
    @Override
    public String name() {
      return "corner";
    }

    @Override
    public Strategy newStrategy() {
      return (position, context) -> position.legalMoves().get(0);
    }

    @Override
    public Evaluator newEvaluator() {
      return board -> 42;
    }
  }

  static String engineMove() {
    try (Engine engine = Engine.create()) {
      var best =
          engine.analyze(Game.start(Rules.renju()).play("h8 i9 j7").position(), Limits.nodes(500));
      return best.move() + " " + best.score();
    }
  }

  public static void main(String[] args) throws Exception {
    Game game = Game.start(Rules.renju());
    System.out.println(engineMove());
    try (Strategy corner = Strategies.named("corner").get()) {
      System.out.println(corner.chooseMove(game.position(), SearchContext.of(game, Limits.none())));
    }
    System.out.println(Evaluators.named("corner").get().evaluate(BoardView.of(game.position())));
    System.out.println(AiValues.HINT.describe(Locale.KOREAN).hashCode());
    System.out.println(AiValues.throughJackson());
  }
}
