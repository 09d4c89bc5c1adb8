package dev.gomoku.testkit;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/**
 * Which of the cases that the rules and the board allow are missing from some moves. Each move is
 * judged by {@link ReferenceRules}, so they may come from anywhere. Immutable.
 *
 * <pre>{@code
 * Coverage.ofWins(rules, size, Sweep.placements(rules, size)).assertComplete();
 * }</pre>
 */
public final class Coverage {
  private static final int NAMED_IN_A_FAILURE = 10;

  private final List<String> cases;
  private final List<String> missing;

  private Coverage(
      Rules rules,
      BoardSize size,
      Iterable<Placement> moves,
      Set<String> required,
      Function<Placement, List<String>> casesOf) {
    this.cases = ImmutableList.copyOf(required);
    for (Placement move : moves) {
      Game game = move.before();
      checkArgument(
          game.rules().equals(rules) && game.size().equals(size),
          "%s is played under %s on %s, not under %s on %s",
          move,
          game.rules(),
          game.size(),
          rules,
          size);
      casesOf.apply(move).forEach(required::remove);
    }
    this.missing = ImmutableList.copyOf(required);
  }

  /**
   * Looks for the cases of a win check: a win and another move at every stage, each side's runs of
   * every length in every direction, each side's win in every place, each stone of such a run as
   * its last, and two to four winning runs at once.
   *
   * @throws IllegalArgumentException if a move has other rules or another board
   */
  public static Coverage ofWins(Rules rules, BoardSize size, Iterable<Placement> moves) {
    return new Coverage(rules, size, moves, WinCases.required(rules, size), WinCases::of);
  }

  /**
   * Looks for the cases of a foul check: a foul and a legal move at every stage, each foul on every
   * cell, two fours in one line, a win that makes an overline, and false threes nested three deep.
   *
   * @throws IllegalArgumentException if the rules forbid nothing, or a move has other rules or
   *     another board
   */
  public static Coverage ofFouls(Rules rules, BoardSize size, Iterable<Placement> moves) {
    return new Coverage(rules, size, moves, FoulCases.required(rules, size), FoulCases::of);
  }

  /** Returns the names of all the cases, such as "a win on the last empty cell". */
  public List<String> cases() {
    return cases;
  }

  /** Returns the {@link #cases} that none of the moves is. */
  public List<String> missing() {
    return missing;
  }

  /** Throws an {@link AssertionError} that names the first missing cases, if there are any. */
  public void assertComplete() {
    if (!missing.isEmpty()) {
      throw new AssertionError(
          this
              + ". Missing: "
              + String.join("; ", Iterables.limit(missing, NAMED_IN_A_FAILURE))
              + (missing.size() > NAMED_IN_A_FAILURE ? "; ..." : ""));
    }
  }

  /** Returns a count such as "4,500 of 4,526 cases". */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%,d of %,d cases", cases.size() - missing.size(), cases.size());
  }
}
