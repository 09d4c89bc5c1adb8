package dev.gomoku.ai.players.searching;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.SearchContext;
import java.util.ArrayList;
import java.util.List;

/** The search for every move that does not lose. */
public final class SafeMoves {
  private SafeMoves() {}

  public static Analysis find(EnginePlayer engine, SearchContext context) {
    return withoutLosses(
        engine.analyze(
            context
                .withLines(context.position().size().area())
                .withListener(progress -> context.report(withoutLosses(progress)))));
  }

  private static Analysis withoutLosses(Analysis all) {
    List<Line> safe = new ArrayList<>(all.lines());
    safe.removeIf(line -> line.score().isLoss());
    return Analysis.of(
        safe.isEmpty() ? List.of(all.line()) : safe, all.depth(), all.nodes(), all.elapsed());
  }
}
