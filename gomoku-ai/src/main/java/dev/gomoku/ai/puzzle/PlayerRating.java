package dev.gomoku.ai.puzzle;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.Level;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A player's strength on the levels' scale, by Mark Glickman's Glicko-2. It follows games and
 * puzzles, and picks the next of each. Immutable.
 *
 * <pre>{@code
 * PlayerRating player = PlayerRating.newcomer();
 * Level opponent = player.nextOpponent();
 * player = player.afterGame(opponent, 1);
 * }</pre>
 */
public final class PlayerRating {
  static {
    JsonTree.define(PlayerRating.class, PlayerRating::toJson);
  }

  private static final double FIRST_RATING = 500;
  private static final double MOST_DEVIATION = 350;
  private static final double FIRST_VOLATILITY = 0.06;
  private static final double MOST_VOLATILITY = 1;
  private static final double FARTHEST_RATING = 5_000;

  // How far the stated strength of a level, or of a puzzle, may be from its strength for a person.
  private static final double LEVEL_DEVIATION = 75;
  private static final double PUZZLE_DEVIATION = 150;

  /**
   * One game of a rating period.
   *
   * @param opponent the opponent as they stood before it
   * @param score 1 for the player's win, 0.5 for a draw and 0 for a loss
   */
  public record Result(PlayerRating opponent, double score) {
    /** Refuses a score that is not from 0 to 1. */
    public Result {
      Objects.requireNonNull(opponent, "opponent");
      checkArgument(score >= 0 && score <= 1, "a score is from 0 to 1, not %s", score);
    }
  }

  private final double rating;
  private final double deviation;
  private final double volatility;

  private PlayerRating(double rating, double deviation, double volatility) {
    this.rating = rating;
    this.deviation = deviation;
    this.volatility = volatility;
  }

  /** Returns the rating of a player who is not known yet: 500, with a deviation of 350. */
  public static PlayerRating newcomer() {
    return new PlayerRating(FIRST_RATING, MOST_DEVIATION, FIRST_VOLATILITY);
  }

  /**
   * Restores a rating from its three numbers.
   *
   * @throws IllegalArgumentException unless the rating is within 5,000 of zero, the deviation is
   *     above 0 and at most 350, and the volatility is above 0 and at most 1
   */
  public static PlayerRating of(double rating, double deviation, double volatility) {
    checkArgument(
        Math.abs(rating) <= FARTHEST_RATING, "a rating is from -5,000 to 5,000, not %s", rating);
    checkArgument(
        deviation > 0 && deviation <= MOST_DEVIATION,
        "a deviation is above 0 and at most 350, not %s",
        deviation);
    checkArgument(
        volatility > 0 && volatility <= MOST_VOLATILITY,
        "a volatility is above 0 and at most 1, not %s",
        volatility);
    return new PlayerRating(rating, deviation, volatility);
  }

  /** Returns the best estimate of the player's Elo. */
  public double rating() {
    return rating;
  }

  /** Returns how unsure that is. The truth is within twice this, 95 times in 100. */
  public double deviation() {
    return deviation;
  }

  /** Returns how much the player's strength seems to vary. */
  public double volatility() {
    return volatility;
  }

  /** Returns the rating after a game against a level: 1 for a win, 0.5 for a draw, 0 for a loss. */
  public PlayerRating afterGame(Level opponent, double score) {
    return afterOne(opponent.elo(), LEVEL_DEVIATION, score);
  }

  /** Returns the rating after the player's first attempt at a puzzle. */
  public PlayerRating afterPuzzle(Puzzle puzzle, boolean solved) {
    return afterOne(puzzle.rating(), PUZZLE_DEVIATION, solved ? 1 : 0);
  }

  private PlayerRating afterOne(int elo, double doubt, double score) {
    return afterPeriod(
        ImmutableList.of(new Result(new PlayerRating(elo, doubt, FIRST_VOLATILITY), score)));
  }

  /**
   * Returns the rating after some games against other players, taken together. With no games, only
   * the deviation grows, as it should while a player is away.
   */
  public PlayerRating afterPeriod(List<Result> results) {
    Glicko period = new Glicko(rating, deviation, volatility);
    for (Result result : results) {
      period.add(result.opponent().rating, result.opponent().deviation, result.score());
    }
    Glicko.Estimate next = period.end();
    return new PlayerRating(
        within(next.rating(), -FARTHEST_RATING, FARTHEST_RATING),
        Math.min(next.deviation(), MOST_DEVIATION),
        Math.min(next.volatility(), MOST_VOLATILITY));
  }

  /** Returns the opponent that the player beats half of the time, or else the nearest there is. */
  public Level nextOpponent() {
    return Level.ofElo(
        (int) Math.round(within(rating, Level.WEAKEST.elo(), Level.STRONGEST.elo())));
  }

  /** Returns one of the puzzles {@linkplain Puzzles#near near} this rating. */
  public Puzzle nextPuzzle(Puzzles puzzles, long seed) {
    return puzzles.near((int) Math.round(rating), seed);
  }

  /** Guava's {@code Doubles} would bring regular expressions into a browser's download. */
  private static double within(double value, double least, double most) {
    return Math.max(least, Math.min(value, most));
  }

  @JsonValue
  private JsonFields toJson() {
    return JsonFields.versioned()
        .with("rating", rating)
        .with("deviation", deviation)
        .with("volatility", volatility);
  }

  @JsonCreator
  private static PlayerRating fromJson(JsonInput json) {
    return of(
        json.versioned().get("rating").fraction(),
        json.get("deviation").fraction(),
        json.get("volatility").fraction());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayerRating player
        && Double.compare(rating, player.rating) == 0
        && deviation == player.deviation
        && volatility == player.volatility;
  }

  @Override
  public int hashCode() {
    return Objects.hash(rating, deviation, volatility);
  }

  /** Returns the rating and its deviation, as in {@code 640 (deviation 120)}. */
  @Override
  public String toString() {
    return Math.round(rating) + " (deviation " + Math.round(deviation) + ")";
  }
}
