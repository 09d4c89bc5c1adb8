package dev.gomoku.ai.players.searching;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.engine.search.Searcher;
import dev.gomoku.ai.engine.weights.NetworkCache;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Gets tables made and the search compiled before a move has to wait for either. */
final class WarmUp {
  private static final long TABLE_BYTES = 1 << 18;
  private static final Limits PER_MOVE = Limits.time(Duration.ofMillis(20));
  private static final int MOVES_PER_GAME = 12;

  // Compiled code belongs to the JVM, so one warm-up with a network and one without serve all.
  private static final Set<Boolean> DONE = ConcurrentHashMap.newKeySet();

  private WarmUp() {}

  static void run(GameConditions conditions, NetworkCache networks, StopSignal hurry) {
    boolean hasNetwork = networks.load(conditions.rules());
    if (hurry.isRequested() || !DONE.add(hasNetwork)) {
      return;
    }
    // A referee may name the rule in the same instant as it asks for the first move.
    for (Rules rules : Rules.presets()) {
      if (!hurry.isRequested()) {
        makeTables(Game.start(rules, conditions.size()), networks);
      }
    }
    play(Game.start(Rules.renju()), hasNetwork ? networks : NetworkCache.NONE, hurry);
    play(Game.start(conditions.rules(), conditions.size()), networks, hurry);
    if (hurry.isRequested()) {
      DONE.remove(hasNetwork);
    }
  }

  private static void makeTables(Game game, NetworkCache networks) {
    BoardView unusedView = BoardView.of(game.position());
    boolean unused = networks.load(game.rules());
  }

  private static void play(Game start, NetworkCache networks, StopSignal hurry) {
    Searcher searcher = new Searcher(networks::evaluationOf);
    Game game = start;
    while (game.ply() < MOVES_PER_GAME && !game.isOver() && !hurry.isRequested()) {
      EngineSearch search = new EngineSearch(SearchContext.of(game, PER_MOVE), hurry, true, 1);
      game = game.play(search.run(searcher, TABLE_BYTES).move());
    }
  }
}
