package dev.gomoku.ai;

import dev.gomoku.ai.search.Searcher;
import dev.gomoku.core.Game;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Gets tables made and the search compiled before a move has to wait for either. */
final class WarmUp {
  private static final long TABLE_BYTES = 1 << 18;
  private static final Limits PER_MOVE = Limits.time(Duration.ofMillis(25));
  private static final Limits TABLES_ONLY = Limits.nodes(1);

  // Compiled code belongs to the JVM, so one engine's warm-up serves all.
  private static final AtomicLong MOVES_LEFT = new AtomicLong(20);

  private WarmUp() {}

  static void run(GameConditions conditions, StopSignal hurry) {
    Searcher searcher = new Searcher(null);
    Game start = Game.start(conditions.rules(), conditions.size());
    Game game = start;
    Limits limits = TABLES_ONLY;
    do {
      SearchContext context = SearchContext.of(game, limits).withStop(hurry);
      game = game.play(new EngineSearch(context, hurry, true).run(searcher, TABLE_BYTES).move());
      game = game.isOver() ? start : game;
      limits = PER_MOVE;
    } while (!hurry.isRequested() && MOVES_LEFT.getAndDecrement() > 0);
  }
}
