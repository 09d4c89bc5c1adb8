package dev.gomoku.core.records;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.records.common.DroppedContent;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.contest.ContestWriter;
import dev.gomoku.core.records.movelist.MoveListWriter;
import dev.gomoku.core.records.offsets.OffsetWriter;
import dev.gomoku.core.records.piskvork.PsqWriter;
import dev.gomoku.core.records.renlib.RenLibWriter;
import dev.gomoku.core.records.sgf.SgfWriter;
import dev.gomoku.core.support.AtomicFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes records one at a time, with LF line endings and, unless a charset is given, as UTF-8. Not
 * safe to share between threads.
 *
 * <p>A RenLib file is one tree, so its records are kept until {@link #commit} merges them. Unless a
 * charset is given, a library is written in the encoding in which it was read.
 *
 * <pre>{@code
 * try (RecordWriter writer = RecordWriter.toFile(path, RecordFormat.SGF)) {
 *   writer.write(record);
 *   writer.commit();
 * }
 * }</pre>
 */
public final class RecordWriter implements Closeable {
  private static final String ASSUMED_UTF_8 =
      "the text is written in UTF-8, but RenLib reads it in Windows' code page: --to-charset names that";

  private final Appendable out;
  private final @Nullable AtomicFile file;

  private final RecordFormat format;
  private final Charset charset;
  private final @Nullable RenLibWriter library;

  private RowDirection rows = RowDirection.UP;
  private long written;
  private long gamesInLibrary;

  private RecordWriter(
      Appendable out, @Nullable AtomicFile file, RecordFormat format, @Nullable Charset charset) {
    this.charset = charset == null ? UTF_8 : charset;
    this.library = format == RecordFormat.RENLIB ? new RenLibWriter(charset) : null;
    this.out = out;
    this.file = file;
    this.format = format;
  }

  /**
   * Writes to something that stays the caller's to flush and close.
   *
   * @throws IllegalArgumentException if the format is not {@link RecordFormat#isWritable}, or not
   *     {@link RecordFormat#isText}
   */
  public static RecordWriter to(Appendable out, RecordFormat format) {
    checkWritable(format);
    checkArgument(format.isText(), "%s is no text, and can be written only to a file", format.id());
    return new RecordWriter(out, null, format, UTF_8);
  }

  /**
   * Writes to a temporary file that {@link #commit} moves into place. Until then, and if that is
   * never called, whatever is at the path stays as it is.
   *
   * @throws IllegalArgumentException if the format is not {@link RecordFormat#isWritable}
   * @throws IOException if no file can be made in that folder
   */
  public static RecordWriter toFile(Path path, RecordFormat format) throws IOException {
    checkWritable(format);
    AtomicFile file = new AtomicFile(path);
    return new RecordWriter(file.writer(), file, format, null);
  }

  /**
   * As {@link #toFile(Path, RecordFormat)}, in another encoding, such as GB2312 for a contest.
   * Characters that it lacks are written as question marks, and reported.
   *
   * @throws IllegalArgumentException if the format is not {@link RecordFormat#isWritable}, if Java
   *     cannot write the charset, or if the format cannot have it: SGF is always UTF-8, and RenLib
   *     never UTF-16
   * @throws IOException if no file can be made in that folder
   */
  public static RecordWriter toFile(Path path, RecordFormat format, Charset charset)
      throws IOException {
    checkWritable(format);
    checkArgument(charset.canEncode(), "%s can be read but not written", charset);
    checkArgument(format != RecordFormat.SGF || charset.equals(UTF_8), "sgf is always UTF-8");
    checkArgument(
        format != RecordFormat.RENLIB || RenLibWriter.canWriteIn(charset),
        "renlib cannot be written in %s",
        charset);
    AtomicFile file = new AtomicFile(path, charset);
    return new RecordWriter(file.writer(), file, format, charset);
  }

  private static void checkWritable(RecordFormat format) {
    if (!format.isWritable()) {
      throw new IllegalArgumentException(format.id() + " can be read but not written");
    }
  }

  /** Sets where row 1 is in {@link RecordFormat#POS}; at first it is at the bottom. */
  public RecordWriter rows(RowDirection direction) {
    rows = Objects.requireNonNull(direction, "direction");
    return this;
  }

  /**
   * Writes a record, and returns what the format could not hold, and any encoding that was assumed.
   *
   * @throws RecordException if the format cannot hold the game at all; nothing is written then, and
   *     other records may follow
   * @throws IOException if the output fails
   */
  public List<Notice> write(GameRecord record) throws IOException {
    ImmutableList.Builder<Notice> notices = ImmutableList.builder();
    Consumer<String> dropped =
        message -> notices.add(new Notice(Notice.Kind.DROPPED, record.origin(), message));
    try {
      if (format == RecordFormat.SGF) {
        SgfWriter.write(record, out, dropped);
      } else if (library != null) {
        DroppedContent content = new DroppedContent(record, format);
        if (library.add(record, content)) {
          notices.add(new Notice(Notice.Kind.CHARSET, record.origin(), ASSUMED_UTF_8));
        }
        gamesInLibrary += record.isLibrary() ? 0 : 1;
        content.addIf(
            !record.isLibrary() && gamesInLibrary == 2, "separate games, which become one tree");
        content.report(dropped);
      } else {
        out.append(plain(record, dropped));
      }
    } catch (RecordProblem refused) {
      throw new RecordException(record.origin(), refused.problem());
    }
    written++;
    return notices.build();
  }

  private String plain(GameRecord record, Consumer<String> dropped) throws RecordProblem {
    DroppedContent content = new DroppedContent(record, format);
    String text =
        switch (format) {
          case PSQ -> PsqWriter.write(record, content);
          case OFFSET -> OffsetWriter.write(record, content);
          case CONTEST -> ContestWriter.write(record, content);
          default -> MoveListWriter.write(record, rows);
        };
    content.report(dropped);
    if (!charset.equals(UTF_8) && !charset.newEncoder().canEncode(text)) {
      dropped.accept(charset + " cannot hold some characters, which became '?'");
    }
    if (format == RecordFormat.PSQ && written == 1) {
      dropped.accept("the games are joined into one psq, of which Piskvork reads only the first");
    }
    return text;
  }

  /**
   * Finishes a file and moves it into place; does nothing for other output.
   *
   * @throws IOException if the file cannot be finished or moved
   */
  public void commit() throws IOException {
    if (file != null) {
      if (library != null) {
        library.write(file.stream());
      }
      file.commit();
    }
  }

  /**
   * Removes the temporary file, unless it was committed.
   *
   * @throws IOException if it cannot be removed
   */
  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
