package dev.gomoku.cli.commands;

import dev.gomoku.arena.openings.BookMaker;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.cli.options.BoardOptions;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.Progress;
import dev.gomoku.cli.output.Units;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku openings}. */
@Command(description = "Make a book of even openings for matches.")
final class OpeningsCommand extends BaseCommand {
  // For the room that the book will need.
  private static final int BYTES_PER_OPENING = 24;
  private static final int MOST_OPENINGS_EXPECTED = 100_000;

  @Option(names = "--count", paramLabel = "N", description = "How many openings. Default: 100.")
  int count = 100;

  @Mixin BoardOptions board = new BoardOptions();

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "Nodes of the search that has the last word on each. Default: 100000.")
  @Nullable Long nodes;

  @Option(
      names = "--tolerance",
      paramLabel = "POINTS",
      description = "How far from even a score may be. Default: 50.")
  @Nullable Integer tolerance;

  @Option(names = "--seed", paramLabel = "N", description = "Varies the book. Default: 0.")
  long seed;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where to write it, one move list a line. Default: standard output.")
  @Nullable Path out;

  @Override
  int run() throws IOException {
    if (out != null
        && (Files.isDirectory(out)
            || !Files.isDirectory(out.toAbsolutePath().resolveSibling(".")))) {
      throw usageError("--out " + out + " is not a file in a folder that exists");
    }
    BookMaker maker = maker();
    if (out != null) {
      guard("--out").checkGames(out, RecordFormat.POS);
      AtomicFile.checkWritable(out, Math.min(count, MOST_OPENINGS_EXPECTED) * BYTES_PER_OPENING);
    }
    OpeningBook book;
    try (Progress bar = new Progress(terminal(), "Openings", count)) {
      book = maker.make(count, bar::stepTo);
    }
    if (out == null) {
      terminal().print(book.toString());
    } else {
      book.write(out);
    }
    if (book.openings().size() < count) {
      terminal().error("only " + Units.count(book.openings().size(), "even opening") + " found");
    }
    return ExitStatus.DONE;
  }

  private BookMaker maker() {
    if (count < 1) {
      throw usageError("--count must be at least 1, not " + count);
    }
    try {
      BookMaker maker = BookMaker.of(board.rules(), board.size()).seed(seed);
      maker = nodes == null ? maker : maker.nodes(nodes);
      return tolerance == null ? maker : maker.tolerance(tolerance);
    } catch (IllegalArgumentException e) {
      throw usageError(Errors.describe(e));
    }
  }
}
