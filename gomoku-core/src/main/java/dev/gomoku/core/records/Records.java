package dev.gomoku.core.records;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.sgf.SgfPlace;
import dev.gomoku.core.records.sgf.SgfSplice;
import dev.gomoku.core.records.sgf.SgfWriter;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/**
 * Reads and writes game records. The format and the encoding are told from the content, and gzip is
 * unpacked. All methods are thread-safe.
 *
 * <pre>{@code
 * Game game = Records.read(Paths.get("final.psq")).game();
 *
 * try (RecordReader games = Records.open(Paths.get("season.sgf"))) {
 *   for (RecordItem item : games) {
 *     item.record().ifPresent(record -> System.out.println(record.game().outcome()));
 *     item.error().ifPresent(error -> System.err.println(error.getMessage()));
 *   }
 * }
 * }</pre>
 */
public final class Records {
  private Records() {}

  /**
   * Reads a file of one game.
   *
   * @throws RecordException if it is broken, or holds no game or several
   * @throws IOException if it cannot be opened
   */
  public static GameRecord read(Path file) throws IOException {
    return read(file, ReadOptions.defaults());
  }

  /**
   * As {@link #read(Path)}, with options.
   *
   * @throws RecordException if it is broken, or holds no game or several
   * @throws IOException if it cannot be opened
   */
  public static GameRecord read(Path file, ReadOptions options) throws IOException {
    try (RecordReader reader = open(file, options)) {
      return only(reader);
    }
  }

  /**
   * Reads the text of one game: a file's in any text format, or what people paste, such as a move
   * list, a diagram or a link with its moves in it. Nothing is fetched.
   *
   * @throws RecordException if it is broken, or holds no game or several
   */
  public static GameRecord parse(String text) throws RecordException {
    return parse(text, ReadOptions.defaults());
  }

  /**
   * As {@link #parse(String)}, with options.
   *
   * @throws RecordException if it is broken, or holds no game or several
   */
  public static GameRecord parse(String text, ReadOptions options) throws RecordException {
    return only(openText(text, options));
  }

  private static GameRecord only(RecordReader reader) throws RecordException {
    Iterator<RecordItem> items = reader.iterator();
    GameRecord record = items.next().orThrow();
    if (items.hasNext()) {
      throw new RecordException(
          items.next().orThrow().origin(), "one game was expected, but there are more");
    }
    return record;
  }

  /**
   * Opens a file of any number of games.
   *
   * @throws IOException if it cannot be opened
   */
  public static RecordReader open(Path file) throws IOException {
    return open(file, ReadOptions.defaults());
  }

  /**
   * As {@link #open(Path)}, with options.
   *
   * @throws IOException if it cannot be opened
   */
  public static RecordReader open(Path file, ReadOptions options) throws IOException {
    return new RecordReader(
        Files.newInputStream(file), file.toString(), options, !Files.isRegularFile(file));
  }

  /**
   * Opens a stream of any number of games. Closing the reader closes the stream.
   *
   * @param source what to call the stream in messages
   */
  public static RecordReader open(InputStream in, String source, ReadOptions options) {
    return new RecordReader(in, source, options, true);
  }

  /** Opens a text of any number of games. The reader need not be closed. */
  public static RecordReader openText(String text, ReadOptions options) {
    return new RecordReader(text, options);
  }

  /** Returns a record as SGF, which loses nothing. */
  public static String toSgf(GameRecord record) {
    return SgfWriter.text(record);
  }

  /**
   * As {@link #write(Iterable, Path, RecordFormat)}, for one record.
   *
   * @throws IllegalArgumentException if the format is not {@link RecordFormat#isWritable}
   * @throws IOException if the file cannot be written, or the format cannot hold the game
   */
  public static List<Notice> write(GameRecord record, Path file, RecordFormat format)
      throws IOException {
    return write(ImmutableList.of(record), file, format);
  }

  /**
   * Writes records to a file, and returns what the format could not hold. The file is replaced only
   * once all are written. {@link RecordWriter} writes them one at a time, and to other output.
   *
   * @throws IllegalArgumentException if the format is not {@link RecordFormat#isWritable}
   * @throws RecordException if the format cannot hold one of the games at all
   * @throws IOException if the file cannot be written
   */
  public static List<Notice> write(Iterable<GameRecord> records, Path file, RecordFormat format)
      throws IOException {
    ImmutableList.Builder<Notice> dropped = ImmutableList.builder();
    try (RecordWriter writer = RecordWriter.toFile(file, format)) {
      for (GameRecord record : records) {
        dropped.addAll(writer.write(record));
      }
      writer.commit();
    }
    return dropped.build();
  }

  /**
   * Replaces one game of an SGF file, whole or not at all. Every byte outside that game stays as it
   * is, and the game is written in the file's encoding and with its line ends. A RenLib library is
   * its file's game 1, and is replaced as by {@link #writeLibrary}.
   *
   * @param game the game's place in the file, from 1, as in {@link Origin#game}
   * @throws RecordException if the file is neither SGF nor RenLib or is compressed, if it has no
   *     whole game at that place, or if its encoding cannot hold the record's text
   * @throws IOException if the file cannot be read or written
   */
  public static void replace(Path file, int game, GameRecord record) throws IOException {
    checkArgument(game > 0, "games count from 1, not from %s", game);
    splice(file, game, record);
  }

  /**
   * Adds a game at the end of an SGF file, as {@link #replace} would write it, and returns its
   * place there.
   *
   * @throws RecordException if the file is not SGF or is compressed, or if its encoding cannot hold
   *     the record's text
   * @throws IOException if the file cannot be read or written
   */
  public static int append(Path file, GameRecord record) throws IOException {
    return splice(file, SgfPlace.END, record);
  }

  /**
   * Writes a record as a RenLib library, unless it would lose more than its rules, which no library
   * has.
   *
   * @throws RecordException if it would; the file then stays as it is
   * @throws IOException if the file cannot be written
   */
  public static void writeLibrary(GameRecord record, Path file) throws IOException {
    try (RecordWriter writer = RecordWriter.toFile(file, RecordFormat.RENLIB)) {
      for (Notice notice : writer.write(record.withRules(Rules.freestyle()))) {
        if (notice.kind() == Notice.Kind.DROPPED) {
          throw new RecordException(new Origin(file.toString(), 0, 0), notice.message());
        }
      }
      writer.commit();
    }
  }

  private static int splice(Path file, int game, GameRecord record) throws IOException {
    // Reading a pipe would wait for ever.
    AtomicFile.checkWritable(file, 0);
    RecordFormat format;
    try (RecordReader reader = open(file)) {
      format = reader.detectFormat().orElse(RecordFormat.SGF);
      if (reader.isCompressed()) {
        throw new RecordProblem(0, "the file is compressed");
      }
      if (format != RecordFormat.SGF && (format != RecordFormat.RENLIB || game != 1)) {
        throw new RecordProblem(
            0, "the file is " + format.id() + ", and only sgf can hold every edit of a game");
      }
    } catch (RecordProblem refused) {
      throw new RecordException(new Origin(file.toString(), 0, 0), refused.problem());
    }
    if (format == RecordFormat.RENLIB) {
      writeLibrary(record, file);
      return game;
    }
    try {
      ReadContext context = new ReadContext("", ReadOptions.defaults(), MoveNode::new);
      SgfPlace place = SgfPlace.find(file, game, context);
      SgfSplice.write(file, place, record);
      return place.game();
    } catch (RecordProblem refused) {
      throw new RecordException(new Origin(file.toString(), game, 0), refused.problem());
    }
  }
}
