package dev.gomoku.testkit;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Constructed moves that make the rare cases certain. They are the same in every run, are reached
 * by legal play, and come with the fewest stones first. The contracts try them before any random
 * move, and {@link Coverage} says what they hold.
 */
public final class Sweep {
  private static final LoadingCache<GameConditions, List<Placement>> WINS = cache(WinSweep::of);
  private static final LoadingCache<GameConditions, List<Placement>> FOULS = cache(FoulSweep::of);

  private Sweep() {}

  /**
   * Returns moves that win or nearly do: at every stage up to the last cell, with every length of
   * run, in every place on the board, and with several winning runs at once.
   */
  public static List<Placement> placements(Rules rules, BoardSize size) {
    return WINS.getUnchecked(GameConditions.of(rules, size));
  }

  /**
   * Returns moves that are fouls or nearly are, by the sides to which something is forbidden: each
   * foul on every cell, every pair of shapes, nested false threes, and every stage of the game.
   *
   * @throws IllegalArgumentException if the rules forbid nothing
   */
  public static List<Placement> fights(Rules rules, BoardSize size) {
    FoulCases.restrictedSides(rules);
    return FOULS.getUnchecked(GameConditions.of(rules, size));
  }

  private static LoadingCache<GameConditions, List<Placement>> cache(
      BiFunction<Rules, BoardSize, List<Placement>> sweep) {
    return CacheBuilder.newBuilder()
        .maximumSize(16)
        .softValues()
        .build(CacheLoader.from(each -> sweep.apply(each.rules(), each.size())));
  }
}
