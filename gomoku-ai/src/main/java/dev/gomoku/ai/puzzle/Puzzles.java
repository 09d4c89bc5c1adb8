package dev.gomoku.ai.puzzle;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Rules;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * A set of puzzles to pick from. The same set and arguments give the same pick on every machine.
 * Immutable.
 */
public final class Puzzles {
  // Absolute, as an Android build may move this class to another package.
  private static final String FOLDER = "/dev/gomoku/ai/puzzle/";
  private static final ImmutableList<Rules> BUILT_IN_RULES =
      ImmutableList.of(Rules.freestyle(), Rules.standard(), Rules.renju());
  private static final Map<Rules, Puzzles> BUILT_IN = new ConcurrentHashMap<>();

  /** {@link #near} picks among those within so many points, and among at least so many. */
  private static final int NEAR_POINTS = 50;

  private static final int FEWEST_NEAR = 20;

  private final ImmutableList<Puzzle> puzzles;

  private Puzzles(List<Puzzle> puzzles) {
    this.puzzles = ImmutableList.copyOf(puzzles);
  }

  /** Returns the rules that have built-in puzzles: freestyle, standard and Renju. */
  public static List<Rules> builtInRules() {
    return BUILT_IN_RULES;
  }

  /**
   * Returns the 1,000 built-in puzzles of these rules, on 15 x 15. The first call reads them.
   *
   * @throws IllegalArgumentException if the rules are not among {@link #builtInRules}
   */
  public static Puzzles builtIn(Rules rules) {
    checkArgument(
        BUILT_IN_RULES.contains(rules),
        "there are built-in puzzles for freestyle, standard and renju, but not for %s",
        rules.id());
    return BUILT_IN.computeIfAbsent(rules, Puzzles::load);
  }

  private static Puzzles load(Rules rules) {
    String name = rules.id() + ".puzzles";
    try (InputStream file = Puzzles.class.getResourceAsStream(FOLDER + name)) {
      if (file == null) {
        throw new IOException("the resource is missing");
      }
      return readBuiltIn(new BufferedInputStream(file));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the built-in " + name, e);
    }
  }

  /**
   * Reads a copy of this release's resource {@code dev/gomoku/ai/puzzle/RULE.puzzles}, for a
   * program that downloads it instead of shipping it. The stream is left open.
   *
   * @throws IOException if it is not such a file
   */
  public static Puzzles readBuiltIn(InputStream file) throws IOException {
    return new Puzzles(PuzzlePack.read(file));
  }

  /**
   * Returns a set in this order. Of the puzzles that share an {@link Puzzle#id}, the first stays.
   */
  public static Puzzles of(Collection<Puzzle> puzzles) {
    Set<String> ids = new HashSet<>();
    List<Puzzle> distinct = new ArrayList<>(puzzles);
    distinct.removeIf(puzzle -> !ids.add(puzzle.id()));
    return new Puzzles(distinct);
  }

  /** Returns every puzzle. The built-in ones are in no order of difficulty. */
  public List<Puzzle> all() {
    return puzzles;
  }

  /** Returns those that pass a test, such as having a theme, or not having been played yet. */
  public Puzzles filter(Predicate<Puzzle> test) {
    return new Puzzles(puzzles.stream().filter(test).collect(ImmutableList.toImmutableList()));
  }

  /** Returns the puzzle that has this {@link Puzzle#id}, if there is one. */
  public Optional<Puzzle> withId(String id) {
    return puzzles.stream().filter(puzzle -> puzzle.id().equals(id)).findFirst();
  }

  /**
   * Picks one of the puzzles within 50 points of a rating or, if there are fewer than 20, one of
   * the 20 nearest. A small set is narrowed to its nearest quarter instead of to 20.
   *
   * @throws IllegalStateException if the set is empty
   */
  public Puzzle near(int rating, long seed) {
    checkState(!puzzles.isEmpty(), "there are no puzzles to pick from");
    List<Puzzle> nearest = new ArrayList<>(puzzles);
    nearest.sort(Comparator.comparing(puzzle -> Math.abs((long) puzzle.rating() - rating)));
    int count = Math.min(FEWEST_NEAR, (nearest.size() + 3) / 4);
    while (count < nearest.size()
        && Math.abs((long) nearest.get(count).rating() - rating) <= NEAR_POINTS) {
      count++;
    }
    return nearest.get((int) Math.floorMod(scramble(seed), (long) count));
  }

  /**
   * Returns the puzzle of a day. None comes again until all have had their day.
   *
   * @throws IllegalStateException if the set is empty
   */
  public Puzzle daily(LocalDate date) {
    checkState(!puzzles.isEmpty(), "there are no puzzles to pick from");
    return puzzles.get((int) Math.floorMod(date.toEpochDay(), (long) puzzles.size()));
  }

  /** Returns every puzzle, in an order that the seed decides. */
  public List<Puzzle> shuffled(long seed) {
    return ImmutableList.sortedCopyOf(
        Comparator.comparing(puzzle -> scramble(puzzle.position().hash() ^ scramble(seed))),
        puzzles);
  }

  /** SplitMix64's finalizer, so that the seeds 1, 2 and 3 have nothing in common. */
  private static long scramble(long seed) {
    long bits = (seed ^ seed >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }

  /** Returns the number of puzzles. */
  @Override
  public String toString() {
    return puzzles.size() == 1 ? "1 puzzle" : puzzles.size() + " puzzles";
  }
}
