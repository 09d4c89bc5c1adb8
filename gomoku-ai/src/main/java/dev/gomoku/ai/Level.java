package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.players.levels.LevelStrategy;
import dev.gomoku.ai.players.levels.Skill;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.TextLimit;
import java.util.List;
import java.util.Locale;

/**
 * One of ten opponents, from one that a beginner beats to one that searches deeply.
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
 * <p>There is one instance of each level. Immutable.
 */
public final class Level implements Comparable<Level> {
  private static final ImmutableList<Level> ALL =
      ImmutableList.of(
          new Level(1, new Skill(0.72, 0.2, 0.6, 0)),
          new Level(2, new Skill(0.84, 0.5, 0.45, 0)),
          new Level(3, new Skill(0.93, 0.8, 0.3, 0)),
          new Level(4, new Skill(0.98, 1, 0.15, 0)),
          new Level(5, new Skill(0.95, 1, 0.2, 120)),
          new Level(6, new Skill(1, 1, 0, 450)),
          new Level(7, new Skill(1, 1, 0, 1_700)),
          new Level(8, new Skill(1, 1, 0, 5_500)),
          new Level(9, new Skill(1, 1, 0, 22_000)),
          new Level(10, new Skill(1, 1, 0, 70_000)));

  /** Level 2, which does not look ahead, and overlooks some threes and half of the forks. */
  public static final Level EASY = of(2);

  /** Level 5, which looks a few moves ahead and now and then overlooks a split three. */
  public static final Level MEDIUM = of(5);

  /** Level 8, which overlooks nothing on the board and looks about five plies ahead. */
  public static final Level HARD = of(8);

  private final int number;
  private final Skill skill;

  private Level(int number, Skill skill) {
    this.number = number;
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
   * Reads what {@link #toString} writes, a bare number, or {@code easy}, {@code medium} or {@code
   * hard}, in any letter case. Spring finds this method for a request parameter.
   *
   * @throws IllegalArgumentException if the text names no level
   */
  @JsonCreator
  public static Level valueOf(String text) {
    String name = text.trim().toLowerCase(Locale.ROOT);
    if (name.matches("(level:)?[0-9]{1,9}")) {
      return of(Integer.parseInt(name.replace("level:", "")));
    }
    return switch (name) {
      case "easy" -> EASY;
      case "medium" -> MEDIUM;
      case "hard" -> HARD;
      default ->
          throw new IllegalArgumentException(
              "expected a level such as level:5, 5 or medium, but found " + TextLimit.quote(text));
    };
  }

  @JsonCreator
  private static Level fromJson(JsonInput json) {
    return of(json.number());
  }

  /** Returns every level, weakest first. */
  public static List<Level> all() {
    return ALL;
  }

  /** Returns the number, from 1 for the weakest to 10. */
  public int number() {
    return number;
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
    return Integer.compare(number, other.number);
  }

  /** Returns the name that {@link Strategies} knows the level by, such as {@code level:5}. */
  @JsonValue
  @Override
  public String toString() {
    return "level:" + number;
  }
}
