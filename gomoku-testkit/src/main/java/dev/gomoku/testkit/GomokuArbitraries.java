package dev.gomoku.testkit;

import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Game;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveGame;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * jqwik generators. Every board, position and game is reached by legal play from the empty board,
 * is aimed at the cases that code gets wrong, and shrinks to a few stones.
 *
 * <pre>{@code
 * @Provide
 * Arbitrary<Game> games() {
 *   return GomokuArbitraries.rules().flatMap(r -> GomokuArbitraries.games(r, BoardSize.DEFAULT));
 * }
 * }</pre>
 */
public final class GomokuArbitraries {
  private GomokuArbitraries() {}

  /** Every size from 3 x 3 to 26 x 26, with the usual ones and the extremes more often. */
  public static Arbitrary<BoardSize> sizes() {
    Arbitrary<Integer> sides =
        Arbitraries.of(
            IntStream.rangeClosed(BoardSize.MIN_SIDE, BoardSize.MAX_SIDE).boxed().toList());
    return Arbitraries.oneOf(
        Arbitraries.of(15, 19, 20, BoardSize.MIN_SIDE, BoardSize.MAX_SIDE).map(BoardSize::square),
        sides.map(BoardSize::square),
        Combinators.combine(sides, sides).as(BoardSize::new));
  }

  /** Every cell of a board, with corners and edges more often. Shrinks towards a1. */
  public static Arbitrary<Cell> cells(BoardSize size) {
    return Combinators.combine(coordinates(size.width()), coordinates(size.height())).as(Cell::of);
  }

  private static Arbitrary<Integer> coordinates(int side) {
    return Arbitraries.frequencyOf(
        Tuple.of(1, Arbitraries.of(0, side - 1)),
        Tuple.of(4, Arbitraries.of(IntStream.range(0, side).boxed().toList())));
  }

  /** Every value that {@link Rules} can have; half of them are presets. */
  public static Arbitrary<Rules> rules() {
    Arbitrary<Rules> house =
        Combinators.combine(
                Arbitraries.of(5, 5, 5, 3, 4, 6),
                Arbitraries.of(false, true),
                Arbitraries.of(Overline.class).list().ofSize(2),
                Arbitraries.subsetOf(Foul.DOUBLE_FOUR, Foul.DOUBLE_THREE).list().ofSize(2))
            .as(GomokuArbitraries::houseRules);
    return Arbitraries.oneOf(Arbitraries.of(Rules.presets()), house);
  }

  static Rules houseRules(
      int runLength, boolean blockedEnds, List<Overline> overlines, List<Set<Foul>> shapes) {
    Rules.Builder builder = Rules.builder().runLength(runLength).blockedEnds(blockedEnds);
    for (Side side : Side.values()) {
      int i = side == Side.BLACK ? 0 : 1;
      if (runLength == 5) {
        builder.overline(side, overlines.get(i)).forbid(side, shapes.get(i).toArray(new Foul[0]));
      } else if (overlines.get(i) != Overline.WINS) {
        builder.overline(side, Overline.NO_WIN);
      }
    }
    return builder.build();
  }

  /**
   * Moves that win or nearly do: runs one short, broken, shut in or joined into overlines, along
   * edges, into corners and wrapping round an edge. Some are {@link #fights}.
   */
  public static Arbitrary<Placement> placements(Rules rules, BoardSize size) {
    Samples samples = new Samples(rules, size);
    return samples.placements(samples::runOrFight, placement -> true);
  }

  /**
   * Moves that are fouls or nearly are, by a side to which something is forbidden: threes, fours
   * and overlines that meet, crowded boards, and threes that only the recursive test finds false.
   *
   * @throws IllegalArgumentException if the rules forbid nothing
   */
  public static Arbitrary<Placement> fights(Rules rules, BoardSize size) {
    List<Side> sides = FoulCases.restrictedSides(rules);
    Samples samples = new Samples(rules, size);
    return samples.placements(
        random -> samples.fight(random, sides.get(random.nextInt(sides.size()))),
        placement -> sides.contains(placement.side()));
  }

  /** Games at any stage, finished ones included. A few have passes. */
  public static Arbitrary<Game> games(Rules rules, BoardSize size) {
    Samples samples = new Samples(rules, size);
    return samples.games(samples::game, game -> true);
  }

  /** Games that are not over, in many of which a side can win at once. */
  public static Arbitrary<Game> unfinishedGames(Rules rules, BoardSize size) {
    Samples samples = new Samples(rules, size);
    return samples.games(samples::game, game -> !game.isOver());
  }

  /** Games played to a winning run, a full board or two passes. */
  public static Arbitrary<Game> finishedGames(Rules rules, BoardSize size) {
    Samples samples = new Samples(rules, size);
    return samples.games(samples::finishedGame, Game::isOver);
  }

  /**
   * Live games at any moment, under any clock and any opening protocol that suits the rules and the
   * board. They have offers and take-backs, and end in every way.
   */
  public static Arbitrary<LiveGame> liveGames(Rules rules, BoardSize size) {
    return LiveSamples.of(rules, size);
  }

  /** The positions of {@link #games}. */
  public static Arbitrary<Position> positions(Rules rules, BoardSize size) {
    return games(rules, size).map(Game::position);
  }

  /** The boards of {@link #games}. */
  public static Arbitrary<Board> boards(Rules rules, BoardSize size) {
    return games(rules, size).map(Game::board);
  }
}
