package dev.gomoku.arena.books;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Optional;

/**
 * The sets of books that have been shipped. None may change once it is released, because a stored
 * match can go on only with the openings that it began with.
 */
public enum BookEdition {
  /** Judged without a network. The levels' ratings were measured on these. */
  FIRST("first"),

  SECOND("second");

  /** What a new match plays. */
  public static final BookEdition LATEST = SECOND;

  private final String folder;

  BookEdition(String folder) {
    this.folder = folder;
  }

  /** Returns this edition's openings for a game, if it has any. */
  public Optional<List<Game>> openingsFor(Rules rules, BoardSize size) {
    URL resource = BookEdition.class.getResource(folder + "/" + rules.id() + "-" + size + ".txt");
    if (resource == null) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          Resources.readLines(resource, UTF_8).stream()
              .map(line -> Notation.parseGame(line, rules, size))
              .toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
