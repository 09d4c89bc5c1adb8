package dev.gomoku.ai.puzzle;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.gomoku.ai.Level;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The second step of {@code gomoku-ai/make-puzzles}: writes a rule's resource from the lines of
 * {@link BuiltInSearch}, and prints how well the chosen puzzles' ratings foretell the tries that
 * they did not see. The arguments are the resource and the files of lines.
 */
public final class BuiltInChoice {
  private static final int COUNT = 1000;
  private static final int POINTS_PER_BAND = 200;
  private static final int BINS = 5;

  private record Trial(Puzzle puzzle, Level level, boolean solved) {
    double chance() {
      return PuzzleRater.chance(level.elo(), puzzle.rating());
    }
  }

  private BuiltInChoice() {}

  public static void main(String[] args) throws IOException {
    Map<String, Puzzle> found = new TreeMap<>();
    List<Trial> trials = new ArrayList<>();
    for (String file : List.of(args).subList(1, args.length)) {
      for (String line : Files.readAllLines(Path.of(file))) {
        List<String> parts = Splitter.on('\t').splitToList(line);
        Puzzle puzzle = Puzzle.parse(parts.get(0));
        if (found.putIfAbsent(puzzle.id(), puzzle) == null) {
          for (String part : parts.subList(1, parts.size())) {
            Level level = Level.valueOf(part.substring(0, part.length() - 1));
            trials.add(new Trial(puzzle, level, part.endsWith("+")));
          }
        }
      }
    }
    List<Puzzle> chosen = choose(List.copyOf(found.values()));
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(Path.of(args[0])))) {
      PuzzlePack.write(chosen, out);
    }
    System.out.println(args[0] + ": " + chosen.size() + " of " + found.size() + " puzzles");
    Set<Puzzle> kept = Set.copyOf(chosen);
    report(trials.stream().filter(trial -> kept.contains(trial.puzzle)).toList());
  }

  /**
   * Takes from each length and band of ratings in turn, so that the rare kinds all get in. Where
   * the top level fails, it has seen a slower win, and the rating says little about the puzzle.
   */
  private static List<Puzzle> choose(List<Puzzle> byId) {
    Multiset<String> kinds = HashMultiset.create();
    Map<Puzzle, Integer> turns = new HashMap<>();
    for (Puzzle puzzle : byId) {
      String kind = puzzle.goal().id() + puzzle.moves() + "/" + puzzle.rating() / POINTS_PER_BAND;
      turns.put(puzzle, kinds.add(kind, 1));
    }
    return byId.stream()
        .filter(puzzle -> puzzle.rating() <= Level.of(Level.all().size()).elo())
        .sorted(Comparator.comparing(turns::get))
        .limit(COUNT)
        .sorted(Comparator.comparing(Puzzle::id))
        .toList();
  }

  private static void report(List<Trial> trials) {
    groups(trials, trial -> (int) (trial.chance() * BINS))
        .forEach(
            group ->
                System.out.printf(
                    Locale.ROOT,
                    "  %d tries: %.1f%% foretold, %.1f%% solved%n",
                    group.size(),
                    100 * group.stream().mapToDouble(Trial::chance).average().orElseThrow(),
                    100 * shareSolved(group)));
    System.out.printf(
        Locale.ROOT,
        "  Brier score: %.3f by rating, %.3f by level alone, %.3f by level and length%n",
        trials.stream()
            .mapToDouble(trial -> Math.pow(trial.chance() - (trial.solved ? 1 : 0), 2))
            .average()
            .orElseThrow(),
        bestScoreBy(trials, trial -> trial.level.number()),
        bestScoreBy(
            trials, trial -> trial.level + trial.puzzle.goal().id() + trial.puzzle.moves()));
  }

  /** The score of a forecast that knows each group's true share. */
  private static <K extends Comparable<K>> double bestScoreBy(
      List<Trial> trials, Function<Trial, K> key) {
    return groups(trials, key).stream()
            .mapToDouble(group -> group.size() * shareSolved(group) * (1 - shareSolved(group)))
            .sum()
        / trials.size();
  }

  private static <K extends Comparable<K>> Collection<List<Trial>> groups(
      List<Trial> trials, Function<Trial, K> key) {
    return new TreeMap<>(trials.stream().collect(Collectors.groupingBy(key))).values();
  }

  private static double shareSolved(List<Trial> trials) {
    return (double) trials.stream().filter(Trial::solved).count() / trials.size();
  }
}
