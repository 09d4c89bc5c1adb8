package dev.gomoku.cli.output;

import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.core.Diagram;
import dev.gomoku.core.support.Phrases;
import java.util.Locale;
import java.util.stream.Collectors;

/** The lines that {@code gomoku puzzles} prints about a puzzle. */
public record PuzzleText(Phrases words, Locale locale) {
  public String heading(Puzzle puzzle) {
    String rule = puzzle.position().rules().id();
    return words.say("puzzles.heading", "id", puzzle.id(), "rule", rule, "rating", puzzle.rating());
  }

  public String solution(Puzzle puzzle) {
    String themes =
        puzzle.themes().stream()
            .map(theme -> theme.describe(locale))
            .collect(Collectors.joining(", "));
    return words.say("puzzles.solution", "moves", puzzle.solution())
        + "\n"
        + words.say("puzzles.themes", "themes", themes);
  }

  public String whole(Puzzle puzzle) {
    return heading(puzzle)
        + "\n\n"
        + Diagram.of(puzzle.position())
        + puzzle.describe(locale)
        + "\n"
        + solution(puzzle);
  }
}
