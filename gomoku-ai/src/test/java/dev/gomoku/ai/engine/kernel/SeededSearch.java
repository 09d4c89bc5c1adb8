package dev.gomoku.ai.engine.kernel;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;

/** One search, for a JVM with other options. */
public final class SeededSearch {
  private SeededSearch() {}

  public static void main(String[] args) {
    System.out.print((Engine.usesVectorInstructions() ? "vector " : "scalar ") + result());
  }

  static String result() {
    Game game = Game.start(Rules.freestyle()).play("h8 i9 j7 g9 h10 i7");
    try (Engine engine = Engine.create()) {
      Analysis analysis = engine.analyze(SearchContext.of(game, Limits.nodes(20_000)).withLines(3));
      return analysis.depth() + " " + analysis.lines();
    }
  }
}
