package dev.gomoku.arena.storage;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gomoku.arena.Shard;
import dev.gomoku.arena.planning.Fixtures;
import dev.gomoku.arena.planning.MatchFailure;
import dev.gomoku.arena.planning.ShardRanges;
import dev.gomoku.core.opening.Seat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Streams a games file. A last line without its line feed was cut off by a kill, or is still being
 * written, and is left out. Any other bad line is a {@link MatchFailure}.
 */
public final class GamesReader {
  private static final int LONGEST_LINE = 1 << 20;
  private static final String HEADER_START = "{\"format\":\"" + GamesHeader.FORMAT + "\"";

  private final Path file;
  private final InputStream in;
  private final byte[] buffer = new byte[1 << 16];
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private int position;
  private int limit;
  private long lineNumber;
  private long completeBytes;

  /** The caller closes the stream. */
  public GamesReader(Path file, InputStream in) {
    this.file = file;
    this.in = in;
  }

  public static String fileName(Shard shard) {
    return shard.equals(ShardRanges.WHOLE)
        ? "games.jsonl"
        : "games-" + shard.number() + "-of-" + shard.count() + ".jsonl";
  }

  /** Returns the first line of each of some files, without those that were only just begun. */
  public static Map<Path, GamesHeader> headersOf(List<Path> files) throws IOException {
    Map<Path, GamesHeader> headers = new LinkedHashMap<>();
    for (Path file : files) {
      headerOf(file).ifPresent(header -> headers.put(file, header));
    }
    return headers;
  }

  public static Optional<GamesHeader> headerOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new GamesReader(file, in).readHeader();
    }
  }

  /** Passes on a file's games, in its order. */
  public static void readAll(Path file, Consumer<GameEntry> receiver) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      GamesReader reader = new GamesReader(file, in);
      Optional<GamesHeader> header = reader.readHeader();
      if (header.isPresent()) {
        reader.readGames(header.get(), receiver);
      }
    }
  }

  /** Returns nothing if the file was only just begun. */
  public Optional<GamesHeader> readHeader() throws IOException {
    try {
      String text = readLine();
      if (text != null) {
        return Optional.of(GamesHeader.parse(text));
      }
      String begun = line.toString(UTF_8);
      checkArgument(
          begun.startsWith(HEADER_START) || HEADER_START.startsWith(begun),
          "this is not a match's games file");
      return Optional.empty();
    } catch (IllegalArgumentException e) {
      throw new MatchFailure(file + ", line 1: " + e.getMessage(), e);
    }
  }

  /** Reads the games after the header, in the file's order. */
  public void readGames(GamesHeader header, Consumer<GameEntry> receiver) throws IOException {
    Fixtures fixtures = new Fixtures(header.settings());
    for (String text = readLine(); text != null; text = readLine()) {
      if (!text.isBlank()) {
        receiver.accept(parseGame(text, header.shard(), fixtures));
      }
    }
  }

  private GameEntry parseGame(String text, Shard shard, Fixtures fixtures) {
    try {
      GameEntry game = JsonLines.parse(text, GameEntry.class);
      long index = game.index();
      long total = fixtures.totalGames();
      checkArgument(
          index >= ShardRanges.firstGame(shard, total) && index < ShardRanges.endGame(shard, total),
          "game %s does not belong in this file",
          index);
      Set<String> due =
          Set.of(
              fixtures.plan().nameOf(fixtures.entrantAt(index, Seat.FIRST)),
              fixtures.plan().nameOf(fixtures.entrantAt(index, Seat.SECOND)));
      checkArgument(
          due.equals(Set.of(game.black().name(), game.white().name())),
          "game %s has the wrong players",
          index);
      return game;
    } catch (IllegalArgumentException e) {
      throw new MatchFailure(
          "%s, line %d is damaged; delete it to have its game played again (%s)"
              .formatted(file, lineNumber, e.getMessage()),
          e);
    }
  }

  /** Tells whether a whole line follows. */
  boolean skipLine() throws IOException {
    return readLine() != null;
  }

  /** Returns the length of the complete lines that have been read. */
  long completeBytes() {
    return completeBytes;
  }

  private @Nullable String readLine() throws IOException {
    line.reset();
    lineNumber++;
    while (line.size() <= LONGEST_LINE) {
      if (position == limit) {
        position = 0;
        limit = Math.max(0, in.read(buffer));
        if (limit == 0) {
          return null;
        }
      }
      int start = position;
      while (position < limit && buffer[position] != '\n') {
        position++;
      }
      line.write(buffer, start, position - start);
      if (position < limit) {
        position++;
        completeBytes += line.size() + 1;
        return line.toString(UTF_8);
      }
    }
    throw new MatchFailure(file + ", line " + lineNumber + " is longer than the limit of 1 MB");
  }
}
