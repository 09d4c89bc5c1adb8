package dev.gomoku.ai;

import dev.gomoku.ai.search.Searcher;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/** Gets tables made and the search compiled before a move has to wait for either. */
final class WarmUp {
  private static final long TABLE_BYTES = 1 << 18;
  private static final Limits PER_MOVE = Limits.time(Duration.ofMillis(20));
  private static final int MOVES_PER_GAME = 12;

  // Compiled code belongs to the JVM, so one engine's warm-up serves all.
  private static final AtomicBoolean DONE = new AtomicBoolean();

  private WarmUp() {}

  static void run(GameConditions conditions, StopSignal hurry) {
    Game start = Game.start(conditions.rules(), conditions.size());
    makeTables(start);
    if (hurry.isRequested() || DONE.getAndSet(true)) {
      return;
    }
    // A referee may name the rule in the same instant as it asks for the first move.
    for (Rules rules : Rules.presets()) {
      if (!hurry.isRequested()) {
        makeTables(Game.start(rules, conditions.size()));
      }
    }
    play(Game.start(Rules.renju()), hurry);
    play(start, hurry);
    DONE.set(!hurry.isRequested());
  }

  private static void makeTables(Game game) {
    BoardView unused = BoardView.of(game.position());
  }

  private static void play(Game start, StopSignal hurry) {
    Searcher searcher = new Searcher(null);
    Game game = start;
    while (game.ply() < MOVES_PER_GAME && !game.isOver() && !hurry.isRequested()) {
      EngineSearch search = new EngineSearch(SearchContext.of(game, PER_MOVE), hurry, true);
      game = game.play(search.run(searcher, TABLE_BYTES).move());
    }
  }
}
