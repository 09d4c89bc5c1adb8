package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.gomoku.ai.players.levels.LevelStrategy;
import dev.gomoku.ai.players.levels.Skill;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.TextLimit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An opponent of a known strength: one of ten, from one that a beginner beats to one that searches
 * deeply, or one {@linkplain #ofElo of any rating} between them.
 *
 * <pre>{@code
 * try (Strategy opponent = Level.EASY.newStrategy()) {
 *   SearchContext request = SearchContext.of(game, Limits.none()).withSeed(seed);
 *   game = game.play(opponent.chooseMove(game.position(), request));
 * }
 * }</pre>
 *
 * <p>A level is limited by what it notices and by nodes, never by time, so a game and a seed give
 * the same move on every machine. A tighter limit or a stop in the context still ends its search
 * early. Every level makes a five when it can, and otherwise blocks one when it can.
 *
 * <p>There is one instance of each of the ten. Immutable.
 */
public final class Level implements Comparable<Level> {
  private static final ImmutableList<Level> ALL =
      ImmutableList.of(
          new Level(1, 30, new Skill(0.72, 0.2, 0.6, 0, 0)),
          new Level(2, 190, new Skill(0.84, 0.5, 0.45, 0, 0)),
          new Level(3, 420, new Skill(0.93, 0.8, 0.3, 0, 0)),
          new Level(4, 650, new Skill(0.98, 1, 0.15, 0, 0)),
          new Level(5, 860, new Skill(0.95, 1, 0.2, 1, 120)),
          new Level(6, 1150, new Skill(1, 1, 0, 1, 450)),
          new Level(7, 1430, new Skill(1, 1, 0, 1, 1_700)),
          new Level(8, 1660, new Skill(1, 1, 0, 1, 5_500)),
          new Level(9, 1900, new Skill(1, 1, 0, 1, 22_000)),
          new Level(10, 2150, new Skill(1, 1, 0, 1, 70_000)));

  /** The weakest opponent that {@link #ofElo} gives, rated -300. */
  public static final Level WEAKEST = new Level(1, -300, new Skill(0.42, 0, 0.95, 0, 0));

  /** Level 10, rated 2150. */
  public static final Level STRONGEST = of(10);

  /** Level 2, which does not look ahead, and overlooks some threes and half of the forks. */
  public static final Level EASY = of(2);

  /** Level 5, which looks a few moves ahead and now and then overlooks a split three. */
  public static final Level MEDIUM = of(5);

  /** Level 8, which overlooks nothing on the board and looks about five plies ahead. */
  public static final Level HARD = of(8);

  private final int number;
  private final int elo;
  private final Skill skill;

  private Level(int number, int elo, Skill skill) {
    this.number = number;
    this.elo = elo;
    this.skill = skill;
  }

  /**
   * Returns a level by its number.
   *
   * @throws IllegalArgumentException if the number is not from 1 to 10
   */
  public static Level of(int number) {
    checkArgument(
        number >= 1 && number <= ALL.size(), "levels run from 1 to %s, not %s", ALL.size(), number);
    return ALL.get(number - 1);
  }

  /**
   * Returns an opponent with a rating on the levels' scale.
   *
   * @throws IllegalArgumentException if it is not from -300 to 2150
   */
  public static Level ofElo(int elo) {
    checkArgument(
        elo >= WEAKEST.elo && elo <= STRONGEST.elo,
        "a level's Elo runs from %s to %s, not %s",
        WEAKEST.elo,
        STRONGEST.elo,
        elo);
    Level upper = ALL.stream().filter(level -> level.elo >= elo).findFirst().get();
    if (upper.elo == elo) {
      return upper;
    }
    Level lower = upper.number == 1 ? WEAKEST : of(upper.number - 1);
    double share = (double) (elo - lower.elo) / (upper.elo - lower.elo);
    return new Level(
        share < 0.5 ? lower.number : upper.number, elo, lower.skill.towards(upper.skill, share));
  }

  /**
   * Reads a level's name, in any letter case: {@code level:5}, {@code elo:1234}, {@code easy},
   * {@code medium} or {@code hard}. A bare number is one of the ten levels. Spring finds this
   * method for a request parameter.
   *
   * @throws IllegalArgumentException if the text is none of these
   */
  @JsonCreator
  public static Level valueOf(String text) {
    String name = Ascii.toLowerCase(text.trim());
    boolean isElo = name.startsWith("elo:");
    int start = isElo || name.startsWith("level:") ? name.indexOf(':') + 1 : 0;
    Integer value = Ints.tryParse(name.substring(start).trim());
    if (value != null) {
      return isElo ? ofElo(value) : of(value);
    }
    return switch (name) {
      case "easy" -> EASY;
      case "medium" -> MEDIUM;
      case "hard" -> HARD;
      default ->
          throw new IllegalArgumentException(
              "expected a level such as level:5, 5, elo:1234 or medium, but found "
                  + TextLimit.quote(text));
    };
  }

  @JsonCreator
  private static Level fromJson(JsonInput json) {
    return of(json.number());
  }

  /** Returns the ten levels, weakest first. */
  public static List<Level> all() {
    return ALL;
  }

  /** Returns the number, from 1 for the weakest to 10; between two levels, that of the nearer. */
  public int number() {
    return number;
  }

  /** Returns the rating, on a scale that has the baseline {@code score-table} at 0. */
  public int elo() {
    return elo;
  }

  /** Returns the nodes that the level searches for a move; 0 if it does not look ahead. */
  public long nodes() {
    return skill.nodes();
  }

  /** Returns a new player of this level, for any rules and board size. */
  public Strategy newStrategy() {
    return new LevelStrategy(skill);
  }

  /** Orders levels by strength. */
  @Override
  public int compareTo(Level other) {
    return Integer.compare(elo, other.elo);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Level level && elo == level.elo;
  }

  @Override
  public int hashCode() {
    return elo;
  }

  /**
   * Returns the name that {@link Strategies} knows the level by, such as {@code level:5} or {@code
   * elo:1234}.
   */
  @JsonValue
  @Override
  public String toString() {
    return equals(of(number)) ? "level:" + number : "elo:" + elo;
  }
}
