package dev.gomoku.arena.refereeing;

import dev.gomoku.arena.books.BookEdition;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.arena.planning.MatchSettings;
import dev.gomoku.arena.planning.Plan;
import dev.gomoku.arena.storage.GamesHeader;
import dev.gomoku.arena.storage.GamesReader;
import dev.gomoku.arena.storage.RunKind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Finds a run's openings. A stored match keeps the built-in ones that it began with. */
final class StartingBook {
  private StartingBook() {}

  static OpeningBook of(MatchSettings settings) {
    Optional<Plan.BookPlan> stored =
        settings.book == null && settings.folder != null
            ? storedIn(settings.folder)
            : Optional.empty();
    return stored
        .flatMap(plan -> builtInMatching(plan, settings))
        .orElseGet(() -> settings.startingPositions(BookEdition.LATEST));
  }

  private static Optional<OpeningBook> builtInMatching(Plan.BookPlan plan, MatchSettings settings) {
    return Arrays.stream(BookEdition.values())
        .map(settings::startingPositions)
        .filter(book -> Plan.BookPlan.of(book).equals(plan))
        .findFirst();
  }

  private static Optional<Plan.BookPlan> storedIn(Path folder) {
    if (!Files.isDirectory(folder)) {
      return Optional.empty();
    }
    try {
      for (Path file : RunKind.MATCH.partsIn(folder)) {
        Optional<GamesHeader> header = GamesReader.headerOf(file);
        if (header.isPresent()) {
          return Optional.ofNullable(header.get().settings().openings());
        }
      }
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
