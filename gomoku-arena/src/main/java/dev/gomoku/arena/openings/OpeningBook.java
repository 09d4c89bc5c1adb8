package dev.gomoku.arena.openings;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.gomoku.arena.books.BookEdition;
import dev.gomoku.arena.randomplay.RandomOpenings;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.ReadOptions;
import dev.gomoku.core.records.RecordItem;
import dev.gomoku.core.records.RecordReader;
import dev.gomoku.core.records.Records;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Unfinished games of one rule and size, for a match to start from. Immutable. */
public final class OpeningBook {
  private static final int TRIES_PER_RANDOM_OPENING = 4;
  private static final int RANDOM_REACH = 3;

  private final List<Game> openings;

  private OpeningBook(List<Game> openings) {
    this.openings = ImmutableList.copyOf(openings);
  }

  /**
   * Returns a book of these games. One game with no move starts a match from the empty board.
   *
   * @throws IllegalArgumentException if there is none, one is over, or their rules or sizes differ
   */
  public static OpeningBook of(List<Game> openings) {
    checkArgument(!openings.isEmpty(), "a book needs at least one opening");
    OpeningBook book = new OpeningBook(openings);
    for (Game opening : book.openings) {
      checkArgument(!opening.isOver(), "the opening %s is over", opening);
      checkArgument(
          opening.rules().equals(book.rules()) && opening.position().size().equals(book.size()),
          "the opening %s has other rules or another size than the first",
          opening);
    }
    return book;
  }

  /**
   * Returns the even openings that come with the library: for freestyle, standard, Renju, Omok and
   * both kinds of Caro on 15 x 15, and for freestyle on 20 x 20. A later release may have others.
   */
  public static Optional<OpeningBook> shipped(Rules rules, BoardSize size) {
    return BookEdition.LATEST.openingsFor(rules, size).map(OpeningBook::of);
  }

  /**
   * Returns openings of two to four random moves near the centre, distinct under symmetry but not
   * even. A small board has fewer than {@code count}, and shorter ones.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public static OpeningBook random(Rules rules, BoardSize size, int count, long seed) {
    checkArgument(count > 0, "a book needs at least one opening, not %s", count);
    Random random = new Random(seed);
    int mostPlies = Math.min(4, rules.runLength() - 1);
    Map<Board, Game> distinct = new LinkedHashMap<>();
    for (long i = 0; i < (long) TRIES_PER_RANDOM_OPENING * count && distinct.size() < count; i++) {
      int plies = 2 + random.nextInt(mostPlies - 1);
      Game game = RandomOpenings.around(size.center(), RANDOM_REACH, plies, rules, size, random);
      distinct.putIfAbsent(game.board().canonical(), game);
    }
    return of(List.copyOf(distinct.values()));
  }

  /**
   * Reads a file of move lists or set-ups, of Gomocup's offsets, or of any other records.
   *
   * @throws IOException if it cannot be read or is empty, or if an opening is illegal or over
   */
  public static OpeningBook read(Path file, Rules rules, BoardSize size) throws IOException {
    List<Game> openings = new ArrayList<>();
    ReadOptions options = ReadOptions.defaults().withRules(rules).withSize(size);
    try (RecordReader reader = Records.open(file, options)) {
      for (RecordItem item : reader) {
        openings.add(openingOf(item.orThrow()));
      }
    }
    if (openings.isEmpty()) {
      throw new IOException(file + " holds no opening");
    }
    return of(openings);
  }

  /** A record's own game stops short at an illegal move, so its moves are played anew. */
  private static Game openingOf(GameRecord record) throws IOException {
    try {
      Game game =
          Game.from(record.start())
              .playAll(record.moveNodes().stream().flatMap(node -> node.move().stream()).toList());
      checkArgument(!game.isOver(), "the opening is over: %s", game.outcome().orElse(null));
      return game;
    } catch (IllegalArgumentException e) {
      throw new IOException(record.origin() + ": " + e.getMessage(), e);
    }
  }

  /**
   * Writes {@link #toString} to a temporary name, and moves it into place.
   *
   * @throws IOException if the file cannot be written
   */
  public void write(Path file) throws IOException {
    AtomicFile.write(file, out -> out.write(toString()));
  }

  /** Returns the openings. */
  public List<Game> openings() {
    return openings;
  }

  /** Returns the rules of them all. */
  public Rules rules() {
    return openings.get(0).rules();
  }

  /** Returns the board's dimensions in them all. */
  public BoardSize size() {
    return openings.get(0).position().size();
  }

  /** Returns a line for each opening: its move list, or its set-up. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Game opening : openings) {
      text.append(opening.ply() == 0 ? Notation.formatSetUp(opening.position()) : opening);
      text.append('\n');
    }
    return text.toString();
  }
}
