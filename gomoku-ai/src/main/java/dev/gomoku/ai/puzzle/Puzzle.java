package dev.gomoku.ai.puzzle;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.solver.Proof;
import dev.gomoku.ai.words.AiWords;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Position;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A position in which the side to move has exactly one right move. Immutable.
 *
 * <pre>{@code
 * Puzzle puzzle = Puzzles.builtIn(Rules.renju()).near(1200, seed);
 * PuzzleAttempt attempt = puzzle.start().play(cell);
 * }</pre>
 *
 * <p>Reading a puzzle from text, JSON or a record checks its form. Whether it is sound is for
 * {@link #findFlaw} to say.
 */
public final class Puzzle {
  /** What the player has to do. */
  public enum Goal {
    /** Make five within {@link #moves} moves, against every defence. */
    WIN,
    /** Find the only move after which the opponent does not win within {@link #moves} moves. */
    DEFEND;

    /** Returns {@code win} or {@code defend}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What the solution shows or, in a defence, the opponent's threat. */
  public enum Theme {
    /** Every move is a four. */
    FOURS,
    /** Some move is a three or weaker. */
    THREATS,
    /** Some move is neither a four, an open three nor a forced block. */
    QUIET_MOVE,
    /** One stone makes a four and an open three. */
    FOUR_THREE,
    /** One stone makes two open threes. */
    DOUBLE_THREE,
    /** One stone makes two fours. */
    DOUBLE_FOUR,
    /** The defender is forbidden to block a four. */
    RENJU_TRAP,
    /** The attacker has to block a four on the way. */
    COUNTER_FOUR,
    /** At the start the defender threatens a four that cannot be stopped. */
    UNDER_THREAT,
    /** In the game that the puzzle is from, the player chose another move. */
    MISSED;

    /** Returns a name such as {@code four-three}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns a name for a player, such as "Renju trap". */
    public String describe(Locale locale) {
      return AiWords.in(locale).say("theme." + id());
    }
  }

  static final int HIGHEST_RATING = 4000;

  private static final int MOST_MOVES = 99;

  static {
    JsonTree.define(Puzzle.class, Puzzle::toJson);
  }

  private final Position position;
  private final Goal goal;
  private final int moves;
  private final ImmutableList<Cell> solution;
  private final ImmutableSet<Theme> themes;
  private final int rating;

  Puzzle(
      Position position,
      Goal goal,
      int moves,
      List<Cell> solution,
      Collection<Theme> themes,
      int rating) {
    checkArgument(
        moves >= 2 && moves <= MOST_MOVES, "a puzzle has 2 to %s moves, not %s", MOST_MOVES, moves);
    checkArgument(
        rating >= 0 && rating <= HIGHEST_RATING,
        "a puzzle's rating is from 0 to %s, not %s",
        HIGHEST_RATING,
        rating);
    this.position = position;
    this.goal = goal;
    this.moves = moves;
    this.solution = ImmutableList.copyOf(solution);
    this.themes = Sets.immutableEnumSet(themes);
    this.rating = rating;
    checkSolution();
  }

  private void checkSolution() {
    int length = goal == Goal.WIN ? 2 * moves - 1 : 1;
    checkArgument(
        solution.size() == length,
        "the length of the puzzle's solution must be %s, not %s",
        length,
        solution.size());
    Position end = position;
    for (Cell cell : solution) {
      end = end.play(cell);
    }
    checkArgument(
        goal == Goal.DEFEND || end.outcome().flatMap(Outcome::winner).isPresent(),
        "the puzzle's solution does not end with a win");
  }

  /**
   * Reads what {@link #toString} wrote.
   *
   * @throws IllegalArgumentException if the text is anything else
   */
  public static Puzzle parse(String text) {
    return PuzzleForms.parse(text);
  }

  /**
   * Reads what {@link #toRecord} wrote; nothing if the record does not claim to be a puzzle.
   *
   * @throws IllegalArgumentException if it is a damaged puzzle, or one of a later version
   */
  public static Optional<Puzzle> fromRecord(GameRecord record) {
    return PuzzleForms.read(record);
  }

  /** Returns a record, which SGF can store, with the solution as its moves. */
  public GameRecord toRecord() {
    return PuzzleForms.toRecord(this);
  }

  /**
   * Returns 12 hexadecimal digits that depend on the position alone, and are the same for its
   * rotations and reflections, on every machine and in every release.
   */
  public String id() {
    return PuzzleForms.idOf(position);
  }

  /** Returns the position. The player is its side to move. */
  public Position position() {
    return position;
  }

  /** Returns what the player has to do. */
  public Goal goal() {
    return goal;
  }

  /**
   * Returns the winner's moves, the five and any forced blocks included. In a defence, the opponent
   * wins within so many moves after every wrong move.
   */
  public int moves() {
    return moves;
  }

  /** Returns both sides' moves against the toughest defence up to the five, or the one defence. */
  public List<Cell> solution() {
    return solution;
  }

  /** Returns the themes, in their order. They give part of the solution away. */
  public Set<Theme> themes() {
    return themes;
  }

  /** Returns the {@linkplain Level#elo Elo} of a level that would solve it half of the time. */
  public int rating() {
    return rating;
  }

  /** Returns the task for a player, such as "Black to move, and win in 3 moves." */
  public String describe(Locale locale) {
    return AiWords.in(locale).say("puzzle." + goal.id(), "side", position.toMove(), "moves", moves);
  }

  /**
   * Returns an attempt in which no move has been played. The first for a rule builds its tables.
   */
  public PuzzleAttempt start() {
    return PuzzleAttempt.of(this);
  }

  /**
   * Tries every move in every position that an attempt can reach, and has {@link Proof#findFlaw}
   * check the wins. That takes some hundredths of a second. Returns the first thing that is wrong,
   * in English; nothing if the puzzle is sound.
   */
  public Optional<String> findFlaw() {
    return PuzzleWalk.findFlaw(this);
  }

  Puzzle withThemes(Collection<Theme> others) {
    return new Puzzle(position, goal, moves, solution, others, rating);
  }

  Puzzle withRating(int other) {
    return new Puzzle(position, goal, moves, solution, themes, other);
  }

  @JsonValue
  private JsonFields toJson() {
    return PuzzleForms.toJson(this);
  }

  @JsonCreator
  private static Puzzle fromJson(JsonInput json) {
    return PuzzleForms.read(json.versioned());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Puzzle puzzle
        && position.equals(puzzle.position)
        && goal == puzzle.goal
        && moves == puzzle.moves
        && solution.equals(puzzle.solution)
        && themes.equals(puzzle.themes)
        && rating == puzzle.rating;
  }

  @Override
  public int hashCode() {
    return Objects.hash(position, solution, rating);
  }

  /** Returns the whole puzzle, solution included, as one line that {@link #parse} reads. */
  @Override
  public String toString() {
    return PuzzleForms.format(this);
  }
}
