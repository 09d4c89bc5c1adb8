package dev.gomoku.cli.commands;

import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.ai.puzzle.PuzzleFinder;
import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.input.InputOrigin;
import dev.gomoku.cli.input.Inputs;
import dev.gomoku.cli.options.JsonOption;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.Terminal;
import dev.gomoku.cli.output.Units;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Hands on the puzzles of an INPUT as they are found. A saved puzzle is taken as it is. */
final class PuzzleReader implements Inputs.Listener {
  /** Leaves the rest of the input unread. */
  private static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Terminal terminal;
  private final JsonOption json;
  private final PuzzleFinder finder;
  private final Predicate<Puzzle> takesMore;
  private final boolean checksSaved;
  private long games;
  private long puzzles;
  private boolean hasBadItem;

  /**
   * @param checksSaved whether options may have put a saved puzzle under another rule or on another
   *     board, where it need not be sound
   * @param receiver takes a puzzle, and returns whether it wants another
   */
  PuzzleReader(
      Terminal terminal,
      JsonOption json,
      long seed,
      boolean checksSaved,
      Predicate<Puzzle> receiver) {
    this.checksSaved = checksSaved;
    this.terminal = terminal;
    this.json = json;
    this.finder = PuzzleFinder.create(seed);
    this.takesMore = receiver;
  }

  /** Returns whether all that was read was good. */
  boolean read(Inputs inputs) {
    try {
      inputs.read(terminal, this);
    } catch (Enough e) {
      // The receiver has all that it wants.
    }
    return !hasBadItem;
  }

  @Override
  public void onGame(InputGame input) {
    Optional<Puzzle> saved;
    try {
      saved = Puzzle.fromRecord(input.record());
      if (checksSaved) {
        saved.ifPresent(PuzzleReader::checkSound);
      }
    } catch (IllegalArgumentException e) {
      onBadItem(input.origin(), Errors.describe(e), e);
      return;
    }
    terminal.status(Units.count(puzzles, "puzzle") + " from " + Units.count(games++, "game"));
    for (Puzzle puzzle : saved.map(List::of).orElseGet(() -> finder.find(input.game()))) {
      puzzles++;
      if (!takesMore.test(puzzle)) {
        throw new Enough();
      }
    }
  }

  private static void checkSound(Puzzle puzzle) {
    Optional<String> flaw = puzzle.findFlaw();
    if (flaw.isPresent()) {
      throw new IllegalArgumentException(
          "the saved puzzle has a flaw with this --rule or --size: " + flaw.get());
    }
  }

  @Override
  public void onBadItem(InputOrigin origin, String reason, Exception cause) {
    hasBadItem = true;
    origin.reportBad(reason, cause, json.isWanted(), terminal);
  }
}
