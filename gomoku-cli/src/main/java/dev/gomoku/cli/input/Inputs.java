package dev.gomoku.cli.input;

import dev.gomoku.cli.options.BoardOptions;
import dev.gomoku.cli.options.JsonOption;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.Terminal;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.NotationException;
import dev.gomoku.core.Position;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.Notice;
import dev.gomoku.core.records.Origin;
import dev.gomoku.core.records.ReadOptions;
import dev.gomoku.core.records.RecordException;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordItem;
import dev.gomoku.core.records.RecordReader;
import dev.gomoku.core.records.Records;
import dev.gomoku.core.records.RowDirection;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * The mixin for {@code INPUT...}, which it reads one game at a time, in constant memory. Warnings
 * and assumptions go to standard error, or with {@code --json} into the item's {@link InputOrigin}.
 */
@SuppressWarnings("NullAway.Init") // picocli fills the annotated fields.
public abstract class Inputs {
  /** Is told of each item, in input order. */
  public interface Listener {
    void onGame(InputGame input);

    /** An item or a whole file could not be read. The rest go on. */
    void onBadItem(InputOrigin origin, String reason, Exception cause);
  }

  private static final String DESCRIPTION =
      "A move list (h8i9j10), a set-up (black:h8,i9 white:h9 turn:white), a link with moves in"
          + " it, a diagram, a file of those or of any record format, or - for standard input.";

  /** For a command that needs an INPUT. */
  public static final class Required extends Inputs {
    @Parameters(paramLabel = "INPUT", arity = "1..*", description = DESCRIPTION)
    List<String> words = new ArrayList<>();

    @Override
    public List<String> words() {
      return words;
    }
  }

  /** For a command that also works without one. */
  public static final class MayBeAbsent extends Inputs {
    @Parameters(paramLabel = "INPUT", arity = "0..*", description = DESCRIPTION)
    List<String> words = new ArrayList<>();

    @Override
    public List<String> words() {
      return words;
    }
  }

  @Mixin public BoardOptions board = new BoardOptions();

  @Option(
      names = "--ply",
      paramLabel = "N",
      description = "Take the position after N moves. Default: the last.")
  public @Nullable Integer ply;

  @Option(
      names = "--rows",
      paramLabel = "up|down",
      description =
          "Whether the rows of move lists count up from the bottom (default) or down from the top,"
              + " as c-gomoku-cli's do.")
  @Nullable RowDirection rows;

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description =
          "The files' encoding, such as GBK or Big5. Default: the one stated, or else detected.")
  @Nullable String charset;

  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      description =
          "sgf, psq, pos, offset, rec, renlib, playok, rif, sav, contest, binpos, bdt or diagram."
              + " Default: told from the content.")
  @Nullable RecordFormat format;

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  private @Nullable NoticePrinter notices;

  /** Returns the arguments as they were typed. */
  public abstract List<String> words();

  /** Shows notices on the terminal, for a command whose JSON has no object for each game. */
  public void read(Terminal terminal, Listener listener) {
    read(terminal, new NoticePrinter(terminal), options(), listener);
  }

  /** Shows notices on the terminal, unless they go into the JSON. */
  public void read(Terminal terminal, JsonOption json, Listener listener) {
    read(terminal, json.isWanted() ? null : new NoticePrinter(terminal), options(), listener);
  }

  /**
   * Reads for a command that sums its inputs up. Notices always go to the terminal, and {@code
   * --rule} and {@code --size} apply only to records that give none.
   */
  public void readAsStated(Terminal terminal, Listener listener) {
    ReadOptions stated =
        options()
            .withRules(null)
            .withSize(null)
            .withUsualRules(board.rules())
            .withUsualSize(board.size());
    read(terminal, new NoticePrinter(terminal), stated, listener);
  }

  /** Tells whether a board has the rule and the size that the options ask for, if they do. */
  public boolean isAskedFor(Position start) {
    return (board.rules == null || board.rules.equals(start.rules()))
        && (board.size == null || board.size.equals(start.size()));
  }

  /** Returns the empty board that the options describe. */
  public Position emptyBoard() {
    return Position.start(board.rules(), board.size());
  }

  /**
   * Reads an option's moves, set-up or link as an INPUT would be read, on a given board.
   *
   * @throws IllegalArgumentException if the text is none of those, or cannot be played there
   */
  public GameRecord recordIn(String text, Position emptyBoard) {
    ReadOptions options =
        ReadOptions.defaults()
            .withRules(emptyBoard.rules())
            .withSize(emptyBoard.size())
            .withRows(rows);
    InputArgument argument =
        new InputArgument(text, emptyBoard.rules(), emptyBoard.size(), options);
    try {
      return argument.asTyped();
    } catch (NotationException notMoves) {
      GameRecord pasted =
          argument.asPasted().iterator().next().record().orElseThrow(() -> notMoves);
      for (Notice warning : pasted.warnings()) {
        if (warning.kind() == Notice.Kind.ILLEGAL_MOVE) {
          throw new IllegalArgumentException(warning.message(), notMoves);
        }
      }
      return pasted;
    }
  }

  private void read(
      Terminal terminal, @Nullable NoticePrinter printer, ReadOptions options, Listener listener) {
    notices = printer;
    for (String input : InputWords.join(words())) {
      try {
        if (input.equals("-")) {
          readItems(Records.open(terminal.in(), input, options), input, true, listener);
        } else if (!isFile(input)) {
          readArgument(new InputArgument(input, board.rules(), board.size(), options), listener);
        } else if (Files.isDirectory(Path.of(input))) {
          throw new IOException("this is a directory: name the files in it");
        } else {
          try (RecordReader file = Records.open(Path.of(input), options)) {
            readItems(file, input, true, listener);
          }
        }
      } catch (IOException e) {
        listener.onBadItem(InputOrigin.of(input), Errors.cause(e), e);
      }
    }
    if (printer != null) {
      printer.finish();
    }
  }

  private ReadOptions options() {
    if (ply != null && ply < 0) {
      throw new ParameterException(spec.commandLine(), "--ply must be 0 or more, not " + ply);
    }
    ReadOptions options =
        ReadOptions.defaults()
            .withRules(board.rules)
            .withSize(board.size)
            .withRows(rows)
            .withFormat(format);
    try {
      return charset == null ? options : options.withCharset(Charset.forName(charset));
    } catch (IllegalArgumentException e) {
      throw new ParameterException(
          spec.commandLine(),
          "unknown charset '" + charset + "': use a name such as UTF-8, GBK or Big5");
    }
  }

  /** A folder named h8 does not hide the move. */
  private static boolean isFile(String input) {
    try {
      Path path = Path.of(input);
      return isMoveList(input) ? Files.isRegularFile(path) : Files.exists(path);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  private static boolean isMoveList(String input) {
    try {
      Notation.parseMoves(input);
      return true;
    } catch (NotationException e) {
      return false;
    }
  }

  private void readItems(RecordReader items, String source, boolean hasLines, Listener listener) {
    for (RecordItem item : items) {
      RecordFormat found = items.format().orElse(null);
      Function<Origin, InputOrigin> place =
          origin ->
              hasLines
                  ? InputOrigin.of(
                      source, origin, found == RecordFormat.POS || found == RecordFormat.OFFSET)
                  : InputOrigin.of(source);
      try {
        GameRecord record = item.orThrow();
        deliver(
            place.apply(record.origin()),
            record,
            found == RecordFormat.POS && !hasUnclaimedFoul(record),
            listener);
      } catch (RecordException e) {
        listener.onBadItem(place.apply(e.origin()), e.problem(), e);
      }
    }
  }

  private void readArgument(InputArgument argument, Listener listener) {
    InputOrigin origin = InputOrigin.of(argument.text());
    GameRecord record;
    try {
      record = argument.asTyped();
    } catch (NotationException e) {
      argument
          .missingFile(e)
          .ifPresentOrElse(
              error -> listener.onBadItem(origin, error, e),
              () -> readItems(argument.asPasted(), argument.text(), argument.hasLines(), listener));
      return;
    } catch (IllegalArgumentException e) {
      listener.onBadItem(origin, String.valueOf(e.getMessage()), e);
      return;
    }
    deliver(origin, record, false, listener);
  }

  /** In a game that was played to a result, a foul is no slip of the hand. */
  private static boolean hasUnclaimedFoul(GameRecord record) {
    Game game = record.game();
    return record.result().isPresent()
        && record.moveNodes().stream()
            .skip(game.ply())
            .limit(1)
            .flatMap(node -> node.move().flatMap(game.position()::refusal).stream())
            .anyMatch(refusal -> refusal.foul().isPresent());
  }

  /** A move list with an illegal move is a slip to correct, in a file as in an argument. */
  private void deliver(
      InputOrigin origin, GameRecord record, boolean mustBeLegal, Listener listener) {
    Game game = record.game();
    try {
      List<MoveNode> recorded = mustBeLegal ? record.moveNodes() : List.of();
      int played = game.refereedMoves().size();
      if (recorded.size() > played) {
        game = game.play(recorded.get(played).move().orElseThrow());
      }
      int wanted = ply == null ? played : ply;
      game = wanted == played && game.foul().isPresent() ? game : game.atPly(wanted);
    } catch (IllegalArgumentException e) {
      listener.onBadItem(origin, String.valueOf(e.getMessage()), e);
      return;
    }
    if (notices != null) {
      notices.show(origin, record);
    }
    listener.onGame(new InputGame(origin.withNoticesOf(record), game, record));
  }
}
