package dev.gomoku.arena.openings;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.hash.Hashing;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.arena.randomplay.RandomOpenings;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;

/**
 * Makes a book of even openings: it scatters three to seven stones, and keeps the positions that
 * our engine finds even at three depths of search. The same settings give the same book. Immutable:
 * each setting returns a new maker, and refuses a bad value with {@link IllegalArgumentException}.
 */
public final class BookMaker {
  private static final int FEWEST_PLIES = 3;
  private static final int MOST_PLIES = 7;
  private static final int BATCH = 64;
  private static final int TRIES_BEFORE_GIVING_UP = 5_000;

  /** In Renju, Black wins only a third of the games from openings that the engine scores as 0. */
  private static final int EVEN_RENJU_POINTS_FOR_BLACK = 100;

  /** A search with a part of the nodes, which may miss by a multiple of the tolerance. */
  private record Sieve(int nodeDivisor, int toleranceFactor) {}

  private static final List<Sieve> SIEVES =
      List.of(new Sieve(100, 3), new Sieve(10, 2), new Sieve(1, 1));

  private final Rules rules;
  private final BoardSize size;
  private final long nodes;
  private final int tolerance;
  private final long seed;

  private BookMaker(Rules rules, BoardSize size, long nodes, int tolerance, long seed) {
    this.rules = rules;
    this.size = size;
    this.nodes = nodes;
    this.tolerance = tolerance;
    this.seed = seed;
  }

  /** Returns a maker with the default settings. */
  public static BookMaker of(Rules rules, BoardSize size) {
    return new BookMaker(rules, size, 100_000, 50, 0);
  }

  /** Sets the nodes of the deepest search. The default is 100,000. */
  public BookMaker nodes(long nodes) {
    checkArgument(nodes > 0, "the node limit must be at least 1, not %s", nodes);
    return new BookMaker(rules, size, nodes, tolerance, seed);
  }

  /**
   * Sets how many of the engine's points an opening may be from an even score. The default is 50,
   * or 55%. An even score is 0, except in Renju, where it is 100 points for Black.
   */
  public BookMaker tolerance(int points) {
    checkArgument(points >= 0 && points <= 1_000, "the tolerance is 0 to 1000, not %s", points);
    return new BookMaker(rules, size, nodes, points, seed);
  }

  /** Sets the seed. The default is 0. */
  public BookMaker seed(long seed) {
    return new BookMaker(rules, size, nodes, tolerance, seed);
  }

  /**
   * Returns {@code count} openings that are distinct under symmetry, or fewer once 5,000 tries in a
   * row give no new one. It searches on the common fork-join pool.
   *
   * @param progress is told now and then how many have been found
   * @throws IllegalArgumentException if the count is below 1, or no opening at all is found
   */
  public OpeningBook make(int count, IntConsumer progress) {
    checkArgument(count > 0, "a book needs at least one opening, not %s", count);
    Map<Board, Game> found = new LinkedHashMap<>();
    long lastFind = 0;
    for (long tried = 0;
        found.size() < count && tried - lastFind < TRIES_BEFORE_GIVING_UP;
        tried += BATCH) {
      for (Game even : evenAmong(tried, found)) {
        if (found.size() < count && found.putIfAbsent(even.board().canonical(), even) == null) {
          lastFind = tried;
        }
      }
      progress.accept(found.size());
    }
    checkArgument(!found.isEmpty(), "no even opening was found for %s on %s", rules.id(), size);
    return OpeningBook.of(List.copyOf(found.values()));
  }

  private List<Game> evenAmong(long firstTry, Map<Board, Game> known) {
    return LongStream.range(firstTry, firstTry + BATCH)
        .parallel()
        .mapToObj(this::candidate)
        .filter(game -> !known.containsKey(game.board().canonical()) && isEven(game))
        .toList();
  }

  private Game candidate(long number) {
    Random random =
        new Random(Hashing.murmur3_128().newHasher().putLong(seed).putLong(number).hash().asLong());
    Cell focus = Cell.of(awayFromEdge(size.width(), random), awayFromEdge(size.height(), random));
    int reach = 2 + random.nextInt(2);
    int plies = FEWEST_PLIES + random.nextInt(MOST_PLIES - FEWEST_PLIES + 1);
    return RandomOpenings.around(focus, reach, plies, rules, size, random);
  }

  /** Games that start at the very edge are even only because they have no room. */
  private static int awayFromEdge(int side, Random random) {
    int border = side / 4;
    return border + random.nextInt(side - 2 * border);
  }

  private boolean isEven(Game game) {
    try (Engine engine = Engine.create()) {
      for (Sieve sieve : SIEVES) {
        Limits limits = Limits.nodes(Math.max(1, nodes / sieve.nodeDivisor()));
        int points = engine.analyze(SearchContext.of(game, limits)).score().points();
        if (Math.abs(points - evenPoints(game.toMove())) > tolerance * sieve.toleranceFactor()) {
          return false;
        }
      }
      return true;
    }
  }

  private int evenPoints(Side mover) {
    int forBlack = rules.equals(Rules.renju()) ? EVEN_RENJU_POINTS_FOR_BLACK : 0;
    return mover == Side.BLACK ? forBlack : -forBlack;
  }
}
