package dev.gomoku.cli.commands;

import com.google.common.collect.Lists;
import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.input.InputOrigin;
import dev.gomoku.cli.input.InputWords;
import dev.gomoku.cli.input.Inputs;
import dev.gomoku.cli.options.JsonOption;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.ExploreReport;
import dev.gomoku.cli.output.Units;
import dev.gomoku.core.Position;
import dev.gomoku.core.explorer.KnownPosition;
import dev.gomoku.core.explorer.PositionIndex;
import dev.gomoku.core.records.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** {@code gomoku explore}. */
@Command(
    description = "Show what games and libraries play in a position, and how it scores.",
    footer =
        "%nHere --rule and --size choose among the records, and are assumed for those that give none."
            + " Without them, each rule and size that has the position gets an answer of its own.")
final class ExploreCommand extends BaseCommand {
  @Option(
      names = "--position",
      paramLabel = "MOVES",
      parameterConsumer = WholeMoveList.class,
      description =
          "A move list, a set-up or a link, in any order and orientation. Default: the empty board.")
  String position = "";

  @Option(
      names = "--list",
      paramLabel = "N",
      description = "How many of the games and lines to name. Default: 5.")
  int listed = 5;

  @Mixin Inputs inputs = new Inputs.Required();
  @Mixin JsonOption json = new JsonOption();

  /** Takes the words of a move list that was not quoted, which would otherwise be inputs. */
  static final class WholeMoveList implements IParameterConsumer {
    @Override
    @SuppressWarnings("JdkObsolete") // picocli hands the words over in a Stack.
    public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
      if (words.isEmpty() || words.peek().startsWith("--")) {
        throw new ParameterException(command.commandLine(), "--position needs moves, such as h8i9");
      }
      List<String> taken = Lists.newArrayList(words.pop());
      while (!words.isEmpty() && continues(taken, words.peek())) {
        taken.add(words.pop());
      }
      option.setValue(String.join(" ", taken));
    }

    private static boolean continues(List<String> taken, String next) {
      return InputWords.join(Stream.concat(taken.stream(), Stream.of(next)).toList()).size() == 1;
    }
  }

  @Override
  boolean mayUseNetwork() {
    return false;
  }

  @Override
  int run() {
    if (inputs.ply != null) {
      throw usageError("--ply does not apply here: give the moves with --position");
    }
    if (listed < 0) {
      throw usageError("--list must be 0 or more, not " + listed);
    }
    Indexer indexer = new Indexer();
    inputs.readAsStated(terminal(), indexer);
    PositionIndex index = indexer.index.build();
    indexer.reportLibraries();
    if (indexer.indexed > 0) {
      answer(index);
    }
    return indexer.bad == 0 ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
  }

  private GameRecord askedOn(Position emptyBoard) {
    try {
      GameRecord asked =
          position.isBlank()
              ? GameRecord.builder(emptyBoard).build()
              : inputs.recordIn(position, emptyBoard);
      if (asked.game().foul().isPresent()) {
        throw usageError("--position ends with a foul, after which nothing is played");
      }
      return asked;
    } catch (IllegalArgumentException e) {
      throw usageError("--position: " + e.getMessage());
    }
  }

  private void answer(PositionIndex index) {
    List<Position> boards = index.emptyBoards().stream().filter(inputs::isAskedFor).toList();
    if (boards.size() < index.emptyBoards().size()) {
      terminal()
          .error(
              index.emptyBoards().stream()
                  .filter(board -> !inputs.isAskedFor(board))
                  .map(board -> board.rules() + " on " + board.size())
                  .collect(Collectors.joining(", ", "left out the records of ", "")));
    }
    List<GameRecord> asked = new ArrayList<>();
    for (Position board : boards) {
      try {
        asked.add(askedOn(board));
      } catch (ParameterException notOnThisBoard) {
        // The other boards may have room for it.
      }
    }
    if (asked.isEmpty()) {
      asked.add(askedOn(boards.isEmpty() ? inputs.emptyBoard() : boards.get(0)));
    }
    asked
        .get(0)
        .warnings()
        .forEach(warning -> terminal().error("--position: warning: " + warning.message()));
    List<KnownPosition> answers =
        asked.stream().map(record -> index.find(record.game().position())).toList();
    List<KnownPosition> found = answers.stream().filter(KnownPosition::isFound).toList();
    terminal()
        .print(
            (found.isEmpty() ? answers.subList(0, 1) : found)
                .stream()
                    .map(known -> new ExploreReport(known, listed))
                    .map(report -> json.isWanted() ? report.toJson() + "\n" : report.toText())
                    .collect(Collectors.joining(json.isWanted() ? "" : "\n")));
  }

  private final class Indexer implements Inputs.Listener {
    private final PositionIndex.Builder index = PositionIndex.builder();
    private long indexed;
    private long bad;
    private long libraries;
    private @Nullable InputOrigin firstLibrary;

    @Override
    public void onGame(InputGame input) {
      index.add(input.record());
      if (input.record().isLibrary() && libraries++ == 0) {
        firstLibrary = input.origin();
      }
      if (++indexed % 500 == 0) {
        terminal().status(Units.count(indexed, "game") + " read");
      }
    }

    @Override
    public void onBadItem(InputOrigin origin, String reason, Exception cause) {
      bad++;
      origin.reportBad(reason, cause, false, terminal());
    }

    /** Among other records, these would be missed from the counts without a word. */
    void reportLibraries() {
      if (libraries > 0 && indexed > 1) {
        terminal()
            .error(
                "%s%s: counted as no game, since a record with variations and no result is a library"
                    .formatted(
                        firstLibrary,
                        libraries == 1 ? "" : " and " + Units.count(libraries - 1, "more record")));
      }
    }
  }
}
