package dev.gomoku.arena.fingerprint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * Fingerprints a built-in search by how it plays. A release that leaves the search and its weights
 * alone can then go on with a stored run, and one that changes them cannot.
 */
final class SampleGame {
  private static final int PLIES = 6;
  private static final long NODES = 1_500;
  private static final long TABLE_BYTES = 1 << 20;

  private SampleGame() {}

  static Fingerprint of(String builtIn, Rules rules, BoardSize size) {
    Hasher hasher = Hashing.sha256().newHasher();
    Game game = Game.start(rules, size);
    try (Strategy strategy =
        Strategies.named(builtIn, ClassLoader.getPlatformClassLoader()).get()) {
      strategy.prepare(GameConditions.of(rules, size).withTableBytes(TABLE_BYTES), () -> false);
      while (game.ply() < PLIES && !game.isOver()) {
        List<Analysis> reports = new ArrayList<>();
        SearchContext request =
            SearchContext.of(game, Limits.nodes(NODES)).withSeed(0).withListener(reports::add);
        game = game.play(strategy.chooseMove(game.position(), request));
        if (!reports.isEmpty()) {
          Analysis last = reports.get(reports.size() - 1);
          hasher.putInt(last.depth()).putLong(last.nodes()).putInt(last.score().points());
        }
      }
    }
    return new Fingerprint(
        "the built-in " + builtIn,
        hasher.putString(Notation.formatGame(game), UTF_8).hash().toString());
  }
}
