package dev.gomoku.arena.planning;

import dev.gomoku.arena.books.BookEdition;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;

/** The openings of a match that is given none. */
public final class DefaultBooks {
  private static final int RANDOM_OPENINGS = 1_000;

  private DefaultBooks() {}

  /** Returns an edition's book or, where it has none, random openings from the match's seed. */
  public static OpeningBook of(BookEdition edition, Rules rules, BoardSize size, long seed) {
    return edition
        .openingsFor(rules, size)
        .map(OpeningBook::of)
        .orElseGet(() -> OpeningBook.random(rules, size, RANDOM_OPENINGS, seed));
  }
}
