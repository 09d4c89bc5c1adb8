package dev.gomoku.testkit;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Names the overlines, fours and threes that a move makes, as the reference rules see them. */
final class FoulExplanation {
  private final Placement move;
  private final Rules rules;
  private final int[][] after;

  private FoulExplanation(Placement move) {
    this.move = move;
    this.rules = move.before().rules();
    this.after = move.gridAfter();
  }

  /** Returns a sentence such as "It makes the three f8 g8 h8 and the three h6 h7 h8." */
  static String of(Placement move) {
    return new FoulExplanation(move).sentence();
  }

  private String sentence() {
    List<String> shapes = new ArrayList<>();
    for (ReferenceLine line : ReferenceRules.linesThrough(move)) {
      if (line.wins()) {
        return "It wins with " + names(line.runThrough(0)) + ", and a win is never a foul.";
      }
      shapes.addAll(shapesIn(line));
    }
    return shapes.isEmpty()
        ? "It makes no three, four or overline."
        : "It makes " + String.join(" and ", shapes) + ".";
  }

  private List<String> shapesIn(ReferenceLine line) {
    if (line.hasOverline()) {
      return List.of("the overline " + names(line.runThrough(0)));
    }
    if (line.fours() == 0) {
      return threeIn(line).stream().toList();
    }
    // A straight four has two points that make five, and counts once.
    return line.fivePoints().stream()
        .map(line::runThrough)
        .sorted(Comparator.comparingInt(List::size))
        .limit(line.fours())
        .map(stones -> "the four " + names(stones))
        .toList();
  }

  private Optional<String> threeIn(ReferenceLine line) {
    List<Integer> points = line.straightFourPoints();
    List<String> obstacles = new ArrayList<>();
    for (int point : points) {
      Optional<String> obstacle = obstacleAt(line.cell(point));
      if (obstacle.isEmpty()) {
        return Optional.of("the three " + names(line.runThrough(point)));
      }
      obstacles.add(obstacle.get());
    }
    return points.stream()
        .findFirst()
        .map(
            point ->
                "the false three %s (%s)"
                    .formatted(names(line.runThrough(point)), String.join(", ", obstacles)));
  }

  /** Returns why a stone there would not count as making a straight four. */
  private Optional<String> obstacleAt(Cell cell) {
    Verdict verdict = Verdict.byReference(rules, after, cell, move.side());
    return verdict.wins()
        ? Optional.of(cell + " would win in another line")
        : verdict.foul().map(Foul::id).map(foul -> cell + " would be a forbidden " + foul);
  }

  private static String names(List<Cell> stones) {
    return stones.stream().map(Cell::toString).collect(Collectors.joining(" "));
  }
}
