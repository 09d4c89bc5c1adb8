package dev.gomoku.cli.commands;

import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.ai.puzzle.Puzzles;
import dev.gomoku.cli.input.Inputs;
import dev.gomoku.cli.options.BoardOptions;
import dev.gomoku.cli.options.JsonOption;
import dev.gomoku.cli.options.LanguageOption;
import dev.gomoku.cli.options.PuzzleChoice;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.JsonObject;
import dev.gomoku.cli.output.PuzzleText;
import dev.gomoku.cli.output.Units;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordWriter;
import dev.gomoku.core.support.FileKind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku puzzles}. */
@Command(
    description = "Show, play or check puzzles: those in the INPUT's games, or else built-in ones.")
@SuppressWarnings("NullAway.Init") // run() makes the text.
final class PuzzlesCommand extends BaseCommand {
  private static final int USUAL_COUNT = 10;
  private static final FileKind PUZZLES =
      new FileKind("a file of puzzles", "\\(;FF\\[4]GM\\[4][^;]*]\\s*PUZZLE\\[");

  @Mixin PuzzleChoice choice = new PuzzleChoice();

  @Option(names = "--play", description = "Solve the puzzles here, one after another.")
  boolean play;

  @Option(
      names = "--check",
      description = "Verify the puzzles. With no INPUT, --rule or --count: all built-in ones.")
  boolean check;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Save the puzzles as SGF, which can be an INPUT later.")
  @Nullable Path out;

  @Mixin Inputs inputs = new Inputs.MayBeAbsent();
  @Mixin JsonOption json = new JsonOption();
  @Mixin LanguageOption language = new LanguageOption();

  private PuzzleText text;
  private @Nullable TerminalPuzzles dialogue;
  private @Nullable RecordWriter file;
  private int taken;
  private int flawed;

  @Override
  boolean mayUseNetwork() {
    return !inputs.words().isEmpty();
  }

  @Override
  int run() throws IOException {
    checkOptions();
    text = new PuzzleText(language.words(), language.locale());
    dialogue = play ? new TerminalPuzzles(terminal(), text) : null;
    if (out == null) {
      return takeAll();
    }
    guard("--out").checkFile(out, PUZZLES);
    try (RecordWriter writer = RecordWriter.toFile(out, RecordFormat.SGF)) {
      file = writer;
      int status = takeAll();
      if (taken > flawed) {
        writer.commit();
        terminal().error("wrote " + Units.count(taken - flawed, "puzzle") + " to " + out);
      }
      return status;
    }
  }

  private void checkOptions() {
    choice
        .problem()
        .ifPresent(
            problem -> {
              throw usageError(problem);
            });
    if (play && (check || json.isWanted())) {
      throw usageError("--play takes neither --check nor --json");
    }
    if (play && inputs.words().contains("-")) {
      throw usageError("--play reads your moves from standard input, so give the games as a file");
    }
    BoardOptions board = inputs.board;
    if (inputs.words().isEmpty()
        && !(Puzzles.builtInRules().contains(board.rules())
            && board.size().equals(BoardSize.DEFAULT))) {
      throw usageError(
          "the built-in puzzles are for freestyle, standard and renju on 15x15:"
              + " for others, give games as INPUT");
    }
  }

  private int takeAll() {
    boolean isGood = true;
    if (inputs.words().isEmpty()) {
      takeEach(choice.pick(builtIn(), most()));
    } else if (choice.needsAll()) {
      List<Puzzle> all = new ArrayList<>();
      isGood = read(all::add);
      takeEach(choice.pick(Puzzles.of(all), most()));
    } else {
      // Twins may differ in their solutions, so a check takes them all.
      Set<String> ids = new HashSet<>();
      isGood =
          read(
              puzzle ->
                  !choice.accepts(puzzle) || !(check || ids.add(puzzle.id())) || take(puzzle));
    }
    if (taken == 0) {
      terminal()
          .error("no puzzle was found" + (out == null ? "" : ", so " + out + " was not written"));
    } else if (dialogue != null) {
      dialogue.sayTally();
    } else if (check && !json.isWanted()) {
      terminal().println(Units.count(taken, "puzzle") + " checked, " + flawed + " with a flaw.");
    }
    boolean lacksId = choice.hasId() && taken == 0;
    return isGood && flawed == 0 && !lacksId ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
  }

  private int most() {
    if (choice.count != null) {
      return choice.count;
    }
    return inputs.words().isEmpty() && !check && !play ? USUAL_COUNT : Integer.MAX_VALUE;
  }

  /** An id is looked for under every rule. */
  private Puzzles builtIn() {
    if (inputs.board.rules != null || !(check || choice.hasId())) {
      return Puzzles.builtIn(inputs.board.rules());
    }
    return Puzzles.of(
        Puzzles.builtInRules().stream()
            .flatMap(rules -> Puzzles.builtIn(rules).all().stream())
            .toList());
  }

  private boolean read(Predicate<Puzzle> receiver) {
    long seed = Objects.requireNonNullElse(choice.seed, 0L);
    boolean mayBeAltered = inputs.board.rules != null || inputs.board.size != null;
    return new PuzzleReader(terminal(), json, seed, mayBeAltered && !check, receiver).read(inputs);
  }

  private void takeEach(List<Puzzle> puzzles) {
    for (int i = 0; i < puzzles.size() && take(puzzles.get(i)); i++) {
      if (check) {
        terminal().status(taken + " of " + puzzles.size() + " checked");
      }
    }
  }

  /** Returns whether another puzzle is wanted. */
  private boolean take(Puzzle puzzle) {
    taken++;
    Optional<String> flaw = check ? puzzle.findFlaw() : Optional.empty();
    flawed += flaw.isPresent() ? 1 : 0;
    try {
      if (file != null && flaw.isEmpty()) {
        file.write(puzzle.toRecord());
      }
      if (dialogue != null) {
        return dialogue.play(puzzle) && taken < most();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    print(puzzle, flaw);
    return taken < most();
  }

  private void print(Puzzle puzzle, Optional<String> flaw) {
    if (json.isWanted()) {
      JsonObject object = new JsonObject().putFieldsOf(puzzle);
      terminal().println((check ? object.put("flaw", flaw.orElse(null)) : object).toString());
    } else if (flaw.isPresent()) {
      terminal().error("puzzle " + puzzle.id() + ": " + flaw.get());
    } else if (!check && file == null) {
      terminal().println((taken > 1 ? "\n" : "") + text.whole(puzzle));
    }
  }
}
