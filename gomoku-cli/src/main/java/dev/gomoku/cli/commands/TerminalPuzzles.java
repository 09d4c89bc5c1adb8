package dev.gomoku.cli.commands;

import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.ai.puzzle.PuzzleAttempt;
import dev.gomoku.cli.output.PuzzleText;
import dev.gomoku.cli.output.Terminal;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Diagram;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.NotationException;
import dev.gomoku.core.support.Phrases;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The dialogue of {@code gomoku puzzles --play}: a person types moves, and an attempt answers. */
final class TerminalPuzzles {
  private final Terminal terminal;
  private final PuzzleText text;
  private final Phrases words;
  private final Locale locale;
  private final BufferedReader lines;
  private int shown;
  private int tried;
  private int solved;

  TerminalPuzzles(Terminal terminal, PuzzleText text) {
    this.terminal = terminal;
    this.text = text;
    this.words = text.words();
    this.locale = text.locale();
    this.lines = new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8));
  }

  /** Lets the person try a puzzle, and returns whether they want another. */
  boolean play(Puzzle puzzle) throws IOException {
    terminal.clearStatus();
    terminal.println(
        (shown++ == 0 ? words.say("puzzles.welcome") + "\n\n" : "\n") + text.heading(puzzle));
    PuzzleAttempt attempt = puzzle.start();
    show(attempt);
    boolean hasTried = false;
    boolean hasErred = false;
    while (!attempt.isOver()) {
      String line = ask(attempt);
      switch (line) {
        case "quit", "exit", "q" -> {
          return false;
        }
        case "next" -> {
          return true;
        }
        case "solution" -> {
          terminal.println(
              "\n" + Diagram.of(puzzle.position(), puzzle.solution()) + text.solution(puzzle));
          return true;
        }
        case "" -> {}
        case "help", "?" -> help();
        case "board" -> show(attempt);
        default -> {
          PuzzleAttempt next = tryMove(attempt, line).orElse(null);
          if (next != null) {
            tried += hasTried ? 0 : 1;
            hasTried = true;
            if (next.isOver() && next.status() != PuzzleAttempt.Status.SOLVED) {
              hasErred = true;
              terminal.println(
                  words.join(List.of(next.describe(locale), words.say("puzzles.again"))));
            } else {
              attempt = next;
              show(attempt);
            }
          }
        }
      }
    }
    solved += hasErred ? 0 : 1;
    return true;
  }

  void sayTally() {
    if (tried > 0) {
      terminal.println(words.say("puzzles.tally", "solved", solved, "tried", tried));
    }
  }

  private String ask(PuzzleAttempt attempt) throws IOException {
    terminal.print(words.text(attempt.position().toMove()) + "> ");
    String line = lines.readLine();
    if (line == null) {
      terminal.println("");
      return "quit";
    }
    return line.strip().toLowerCase(Locale.ROOT);
  }

  private Optional<PuzzleAttempt> tryMove(PuzzleAttempt attempt, String line) {
    try {
      return Optional.of(attempt.play(Cell.parse(line)));
    } catch (NotationException e) {
      terminal.println(words.say("play.not-understood"));
    } catch (IllegalMoveException e) {
      terminal.println(e.reason().describe(locale));
    }
    return Optional.empty();
  }

  private void show(PuzzleAttempt attempt) {
    TerminalGame.draw(attempt.game(), terminal);
    terminal.println(attempt.describe(locale));
  }

  private void help() {
    for (String key :
        List.of(
            "play.help.h8",
            "puzzles.help.solution",
            "puzzles.help.next",
            "play.help.board",
            "play.help.quit")) {
      terminal.println(
          "  %-9s %s".formatted(key.substring(key.lastIndexOf('.') + 1), words.say(key)));
    }
    terminal.println(words.say("play.legend"));
  }
}
