package dev.gomoku.cli.commands;

import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.output.OutputGuard;
import dev.gomoku.cli.output.Terminal;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The {@code --out} file of a command that writes games. It replaces an input only without loss.
 */
final class GamesOutput {
  private final Path path;
  private final boolean isInput;
  private @Nullable String firstLoss;

  /** Refuses a file of games that this format would not replace in kind. */
  GamesOutput(Path path, RecordFormat format, OutputGuard guard) throws IOException {
    guard.checkGames(path, format);
    this.path = path;
    this.isInput = guard.isRead(path);
    if (isInput && OutputGuard.formatOf(path) == RecordFormat.RIF) {
      firstLoss = "what a rif database says of its players, tournaments and rules";
    }
  }

  /** Notes what the input holds and its record does not. */
  void read(InputGame input) {
    GameRecord record = input.record();
    Stream.concat(record.warnings().stream(), record.assumptions().stream())
        .filter(notice -> isLoss(notice.kind(), record))
        .forEach(notice -> lose(notice.message()));
  }

  private static boolean isLoss(Notice.Kind kind, GameRecord record) {
    return switch (kind) {
      // Text in a wrongly detected encoding would be garbled for good.
      case SKIPPED, DAMAGED, CHARSET -> true;
      case ILLEGAL_MOVE -> record.moveNodes().size() <= record.game().refereedMoves().size();
      default -> false;
    };
  }

  void lose(String what) {
    firstLoss = firstLoss == null ? what : firstLoss;
  }

  /** Moves the file into place, or else says why not and returns false. */
  boolean commit(RecordWriter writer, Terminal terminal) throws IOException {
    if (isInput && firstLoss != null) {
      terminal.error(
          path
              + " was not written, as it is an input and would lose something ("
              + firstLoss
              + "): name another file");
      return false;
    }
    writer.commit();
    return true;
  }
}
