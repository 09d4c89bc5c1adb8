package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import com.google.common.hash.Hashing;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/**
 * One request for a move: the game so far, the limits, a stop signal and a seed. It may also ask
 * for several lines, exclude cells and listen to progress. Immutable.
 */
public final class SearchContext {
  private final Game game;
  private final Limits limits;
  private final StopSignal stop;
  private final long seed;
  private final int lines;
  private final Set<Cell> excluded;
  private final Consumer<Analysis> listener;
  private final boolean keepsTable;

  private SearchContext(
      Game game,
      Limits limits,
      StopSignal stop,
      long seed,
      int lines,
      Set<Cell> excluded,
      Consumer<Analysis> listener,
      boolean keepsTable) {
    this.keepsTable = keepsTable;
    this.game = Objects.requireNonNull(game, "game");
    this.limits = Objects.requireNonNull(limits, "limits");
    this.stop = Objects.requireNonNull(stop, "stop");
    this.seed = seed;
    this.lines = lines;
    this.excluded = excluded;
    this.listener = Objects.requireNonNull(listener, "listener");
  }

  /** Asks for one move in a game, with seed 0. */
  public static SearchContext of(Game game, Limits limits) {
    return new SearchContext(
        game, limits, StopSignal.never(), 0, 1, ImmutableSet.of(), analysis -> {}, false);
  }

  /** Asks for one move in a position that has no history, with seed 0. */
  public static SearchContext of(Position position, Limits limits) {
    return of(Game.from(position), limits);
  }

  /** Returns this request about another game. */
  public SearchContext withGame(Game game) {
    return new SearchContext(game, limits, stop, seed, lines, excluded, listener, keepsTable);
  }

  /** Returns this request with other limits. */
  public SearchContext withLimits(Limits limits) {
    return new SearchContext(game, limits, stop, seed, lines, excluded, listener, keepsTable);
  }

  /** Returns this request with a signal that ends it early, with the best move so far. */
  public SearchContext withStop(StopSignal stop) {
    return new SearchContext(game, limits, stop, seed, lines, excluded, listener, keepsTable);
  }

  /** Returns this request with another seed. One seed can serve for a whole game. */
  public SearchContext withSeed(long seed) {
    return new SearchContext(game, limits, stop, seed, lines, excluded, listener, keepsTable);
  }

  /**
   * Returns this request for the best {@code lines} moves, each with its line.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public SearchContext withLines(int lines) {
    checkArgument(lines > 0, "the number of lines must be at least 1, not %s", lines);
    return new SearchContext(game, limits, stop, seed, lines, excluded, listener, keepsTable);
  }

  /** Returns this request with cells that are not to be the answer. */
  public SearchContext withExcluded(Collection<Cell> cells) {
    return new SearchContext(
        game, limits, stop, seed, lines, ImmutableSet.copyOf(cells), listener, keepsTable);
  }

  /** Returns this request with a listener for {@link #report}, called on the searching thread. */
  public SearchContext withListener(Consumer<Analysis> listener) {
    return new SearchContext(game, limits, stop, seed, lines, excluded, listener, keepsTable);
  }

  /**
   * Returns this request with leave to build on earlier searches under a node or depth limit too.
   * The search is then stronger, and no longer repeatable.
   */
  public SearchContext withTableKept() {
    return new SearchContext(game, limits, stop, seed, lines, excluded, listener, true);
  }

  /** Tells whether the request was made {@link #withTableKept}. */
  public boolean keepsTable() {
    return keepsTable;
  }

  /** Returns the game so far. */
  public Game game() {
    return game;
  }

  /** Returns the position to move in. */
  public Position position() {
    return game.position();
  }

  /** Returns the limits. */
  public Limits limits() {
    return limits;
  }

  /** Returns the signal to answer at once. */
  public StopSignal stop() {
    return stop;
  }

  /** Returns the seed. */
  public long seed() {
    return seed;
  }

  /**
   * Returns a new generator, seeded from the seed and the position. Each call starts the same
   * sequence again, so keep the generator to draw several numbers.
   */
  public Random newRandom() {
    return new PortableRandom(
        Hashing.murmur3_128().newHasher().putLong(seed).putLong(position().hash()).hash().asLong());
  }

  /**
   * Returns the legal cell, not excluded, that scores highest, with ties broken by the seed; or the
   * pass, where the side to move has no legal cell. It is all that a one-ply strategy needs.
   *
   * @throws IllegalArgumentException if the game is over, or every legal cell is excluded
   */
  public Move bestCell(ToDoubleFunction<Cell> score) {
    checkArgument(
        !game.isOver(),
        "there is no move to find, as the game is over: %s",
        game.outcome().orElse(null));
    List<Cell> legal = position().legalCells();
    List<Cell> best = new ArrayList<>(legal.size());
    double bestScore = Double.NEGATIVE_INFINITY;
    for (Cell cell : legal) {
      if (excluded.contains(cell)) {
        continue;
      }
      double cellScore = score.applyAsDouble(cell);
      if (cellScore > bestScore) {
        bestScore = cellScore;
        best.clear();
      }
      if (cellScore == bestScore || best.isEmpty()) {
        best.add(cell);
      }
    }
    checkArgument(!best.isEmpty() || legal.isEmpty(), "every legal cell is excluded");
    return best.isEmpty() ? Pass.PASS : best.get(newRandom().nextInt(best.size()));
  }

  /** Returns how many lines are wanted. A strategy that does not analyse may ignore it. */
  public int lines() {
    return lines;
  }

  /** Returns the cells that are not to be the answer. */
  public Set<Cell> excluded() {
    return excluded;
  }

  /**
   * Tells the caller what the search has found so far. This is optional; the last report gives the
   * move's depth and nodes to whoever keeps statistics.
   */
  public void report(Analysis progress) {
    listener.accept(progress);
  }
}
