package dev.gomoku.arena.train;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.primitives.Ints;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Weights;
import dev.gomoku.arena.Entrant;
import dev.gomoku.arena.Match;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Standing;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.arena.randomplay.EvenOpenings;
import dev.gomoku.arena.stats.PairCounts;
import dev.gomoku.core.Game;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;

/** The match of a generation's weights against the champion, at the nodes of self-play. */
record PromotionMatch(TrainingSettings settings, Weights challenger, Weights champion) {
  private static final int SELF_PLAY_GAMES_PER_GAME = 10;
  private static final int FEWEST_GAMES = 20;
  private static final int MOST_GAMES = 2_000;
  private static final long TABLE_BYTES = 1 << 20;

  /** So that a machine that was suspended does not forfeit a game. */
  private static final Duration TIMEOUT = Duration.ofDays(365);

  /** Returns the challenger's result. */
  PairCounts play(Random random, DoubleConsumer progress) throws InterruptedException {
    int games =
        settings.matchGames != null
            ? settings.matchGames
            : Ints.constrainToRange(
                settings.games / SELF_PLAY_GAMES_PER_GAME, FEWEST_GAMES, MOST_GAMES);
    MatchResult result =
        Match.of(entrant("challenger", challenger), entrant("champion", champion))
            .rules(settings.rules)
            .size(settings.size)
            .games(games)
            .openings(openings((games + 1) / 2, random))
            .limits(Limits.nodes(settings.nodes()))
            .tableBytes(TABLE_BYTES)
            .timeout(TIMEOUT)
            .seed(random.nextLong())
            .concurrency(settings.concurrency)
            .onProgress(soFar -> progress.accept((double) soFar.games() / soFar.plannedGames()))
            .run();
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    checkState(
        result.standings().stream().allMatch(standing -> standing.forfeits().isEmpty()),
        "the engine failed in a match: %s",
        result.standings().stream().map(Standing::forfeits).toList());
    return result.points().pairs();
  }

  private static Entrant entrant(String name, Weights weights) {
    return Entrant.of(name, () -> Engine.builder().weights(weights).build());
  }

  /** New ones each time, so that no weights are chosen for how they play one book. */
  private OpeningBook openings(int count, Random random) throws InterruptedException {
    List<Game> games = new ArrayList<>();
    try (Engine engine = Engine.builder().weights(champion).build()) {
      EvenOpenings openings = new EvenOpenings(engine, settings.rules, settings.size, random);
      while (games.size() < count) {
        games.add(openings.next());
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
      }
    }
    return OpeningBook.of(games);
  }
}
