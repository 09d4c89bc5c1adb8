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
import org.jspecify.annotations.Nullable;

/** Lets a stored match keep the defaults that it began with, where a release has changed them. */
final class StoredDefaults {
  private StoredDefaults() {}

  static MatchSettings applyTo(MatchSettings given) {
    MatchSettings settings = given.copy();
    firstHeaderIn(given.folder)
        .ifPresent(
            header -> {
              if (given.book == null && given.protocol == null) {
                settings.book = builtInMatching(header.settings().openings(), given).orElse(null);
              }
              // Before there were fingerprints, the default held for the levels too.
              if (given.limits == null && header.fingerprints() == null) {
                settings.limits = MatchSettings.DEFAULT_LIMITS;
              }
            });
    return settings;
  }

  private static Optional<OpeningBook> builtInMatching(
      Plan.@Nullable BookPlan plan, MatchSettings settings) {
    return Arrays.stream(BookEdition.values())
        .map(settings::startingPositions)
        .filter(book -> Plan.BookPlan.of(book).equals(plan))
        .findFirst();
  }

  private static Optional<GamesHeader> firstHeaderIn(@Nullable Path folder) {
    if (folder == null || !Files.isDirectory(folder)) {
      return Optional.empty();
    }
    try {
      for (Path file : RunKind.MATCH.partsIn(folder)) {
        Optional<GamesHeader> header = GamesReader.headerOf(file);
        if (header.isPresent()) {
          return header;
        }
      }
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
