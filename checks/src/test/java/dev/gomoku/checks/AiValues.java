package dev.gomoku.checks;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.puzzle.PlayerRating;
import dev.gomoku.ai.puzzle.Puzzles;
import dev.gomoku.ai.review.Hint;
import dev.gomoku.ai.review.Review;
import dev.gomoku.ai.review.ThreatPoint;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Samples of the AI's values. It needs no test library, so that it also runs after shrinking. */
final class AiValues {
  static final Game FOUR = Game.start(Rules.renju()).play("h8 a1 i8 c1 j8 e1 k8 g1");
  static final Line LINE =
      Line.of(List.of(Cell.of(7, 7), Pass.PASS), Score.estimate(Side.WHITE, 0));
  static final Analysis ANALYSIS = Analysis.of(List.of(LINE), 0, 1L << 40, Duration.ofMillis(7));

  static final Hint HINT = hint();

  private AiValues() {}

  private static Hint hint() {
    try (Engine engine = Engine.create()) {
      return Hint.find(engine, SearchContext.of(FOUR.undo(), Limits.nodes(500)));
    }
  }

  static List<Object> readable() {
    return List.of(
        Score.winIn(Side.BLACK, 3),
        Score.lossIn(Side.WHITE, 0),
        Score.estimate(Side.WHITE, -Score.MAX_ESTIMATE),
        LINE,
        ANALYSIS,
        ANALYSIS.withoutJudgement().withMoveWeights(Map.of(Pass.PASS, 2)),
        Level.EASY,
        Level.ofElo(1234),
        PlayerRating.newcomer(),
        Puzzles.builtIn(Rules.renju()).near(800, 1),
        HINT,
        ThreatPoint.find(FOUR.position(), Side.BLACK).get(0));
  }

  static List<Object> writeOnly() {
    try (Engine engine = Engine.create()) {
      Review review = Review.of(FOUR.undo(), engine, Limits.nodes(200));
      return List.of(
          review,
          review.moves().get(5),
          Solver.create().solve(FOUR.position(), Solver.Mode.VCF, Limits.nodes(500)));
    }
  }

  /** Returns what Jackson 2 and 3 write, after reading back what can be. Times are left out. */
  static List<String> throughJackson() throws Exception {
    var two = new com.fasterxml.jackson.databind.ObjectMapper();
    var three = new tools.jackson.databind.ObjectMapper();
    List<String> texts = new ArrayList<>();
    for (Object value : readable()) {
      texts.add(
          two.writeValueAsString(three.readValue(two.writeValueAsString(value), value.getClass())));
      texts.add(
          three.writeValueAsString(
              two.readValue(three.writeValueAsString(value), value.getClass())));
    }
    for (Object value : writeOnly()) {
      texts.add(two.writeValueAsString(value));
      texts.add(three.writeValueAsString(value));
    }
    texts.replaceAll(text -> text.replaceAll("\"millis\":\\d+", ""));
    return texts;
  }
}
