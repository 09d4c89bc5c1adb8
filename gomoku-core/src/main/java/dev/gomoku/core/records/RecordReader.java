package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.gomoku.core.records.bdt.RenjuBaseReader;
import dev.gomoku.core.records.binpos.BinaryPosReader;
import dev.gomoku.core.records.common.GameSource;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordDraft;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.contest.ContestReader;
import dev.gomoku.core.records.detection.FormatDetector;
import dev.gomoku.core.records.diagram.DiagramReader;
import dev.gomoku.core.records.movelist.LiveLines;
import dev.gomoku.core.records.movelist.MoveListReader;
import dev.gomoku.core.records.offsets.OffsetReader;
import dev.gomoku.core.records.piskvork.PiskvorkReader;
import dev.gomoku.core.records.playok.PlayOkReader;
import dev.gomoku.core.records.renlib.RenLibReader;
import dev.gomoku.core.records.rif.RifReader;
import dev.gomoku.core.records.sav.SavReader;
import dev.gomoku.core.records.sgf.SgfParser;
import dev.gomoku.core.records.text.ByteWindow;
import dev.gomoku.core.records.text.TextSource;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The games of one input, read one at a time in constant memory. A broken game is an item with an
 * error, and the games after it follow. If the input itself fails, that error is the last item.
 * Every input gives at least one item.
 *
 * <p>Telling the format takes the first 64 KB, or the end of the input. Only move lists and set-ups
 * in a stream, one a line, are given as they arrive, so that a pipe can be answered line by line.
 *
 * <p>A reader can be gone through once, and is not safe to share between threads.
 */
public final class RecordReader implements Iterable<RecordItem>, Closeable {
  private final ReadContext context;
  private final boolean mayBeAPipe;
  private InputStream in;
  private @Nullable RecordFormat format;
  private @Nullable GameSource games;
  private int game = 1;
  private boolean ended;

  RecordReader(InputStream in, String source, ReadOptions options, boolean mayBeAPipe) {
    this(
        in,
        new ReadContext(
            source, options, MoveNode::new, OptionalLong.of(Runtime.getRuntime().maxMemory())),
        mayBeAPipe);
  }

  /** A text is in memory already, and a browser cannot tell the size of its heap. */
  RecordReader(String text, ReadOptions options) {
    this(
        new ByteArrayInputStream(text.getBytes(UTF_8)),
        new ReadContext("", options.withCharset(UTF_8), MoveNode::new),
        false);
  }

  private RecordReader(InputStream in, ReadContext context, boolean mayBeAPipe) {
    this.in = in;
    this.mayBeAPipe = mayBeAPipe;
    this.context = context;
  }

  /** Returns the input's format, once an item has been read and if it could be told. */
  public Optional<RecordFormat> format() {
    return Optional.ofNullable(format);
  }

  /** Returns the items that have not been read yet. */
  @Override
  public Iterator<RecordItem> iterator() {
    return new AbstractIterator<RecordItem>() {
      @Override
      protected @Nullable RecordItem computeNext() {
        RecordItem item = ended ? null : read();
        return item == null ? endOfData() : item;
      }
    };
  }

  /** Returns the items that have not been read yet. Closing the stream does not close the input. */
  public Stream<RecordItem> stream() {
    return Streams.stream(iterator());
  }

  private @Nullable RecordItem read() {
    try {
      if (games == null) {
        games = open();
      }
      RecordDraft draft = games.next();
      ended = draft == null;
      if (draft == null && game == 1) {
        return new RecordItem(new RecordException(wholeInput(), "there is no game in it"));
      }
      return draft == null ? null : new RecordItem(recordOf(draft));
    } catch (RecordProblem broken) {
      ended |= games == null;
      return new RecordItem(error(broken.line(), broken.problem()));
    } catch (IOException failure) {
      ended = true;
      String cause =
          failure instanceof EOFException
              ? "the file is cut off"
              : "cannot read on: " + failure.getMessage();
      RecordException error = error(0, cause);
      error.initCause(failure);
      return new RecordItem(error);
    } finally {
      game++;
      context.nextGame();
    }
  }

  /** Tells the format without reading a game. The reader is then only to be closed. */
  Optional<RecordFormat> detectFormat() throws IOException {
    open();
    return format();
  }

  /** Tells whether the input is gzipped, once its format has been told. */
  boolean isCompressed() {
    return in instanceof GZIPInputStream;
  }

  private GameSource open() throws IOException {
    ByteWindow bytes = new ByteWindow(in);
    if (bytes.startsWith("\u001F\u008B") && !BinaryPosReader.recognises(bytes)) {
      in = new GZIPInputStream(bytes);
      bytes = new ByteWindow(in);
    }
    format =
        context
            .options()
            .format()
            .orElse(RenLibReader.recognises(bytes) ? RecordFormat.RENLIB : null);
    boolean gameALine =
        (format == null || format == RecordFormat.POS)
            && LiveLines.recognises(bytes, format != null);
    if (format == null && !gameALine) {
      FormatDetector.refusePicture(bytes);
      format = FormatDetector.isBinaryPos(bytes) ? RecordFormat.BINPOS : null;
    }
    if (format == RecordFormat.RENLIB) {
      return new RenLibReader(bytes, context);
    }
    if (format == RecordFormat.BINPOS) {
      return new BinaryPosReader(bytes, context);
    }
    Charset charset = context.options().charset().orElse(null);
    if (gameALine && mayBeAPipe) {
      format = RecordFormat.POS;
      return MoveListReader.live(TextSource.live(bytes, charset), context);
    }
    return openText(new TextSource(bytes, charset), gameALine);
  }

  private GameSource openText(TextSource text, boolean gameALine) throws IOException {
    String head = text.head();
    if (!gameALine) {
      FormatDetector.refuseBinary(head);
    }
    List<String> lines = FormatDetector.lines(head, text.isLong());
    if (format == null) {
      format = gameALine ? FormatDetector.detectAfterMoveList(lines) : FormatDetector.detect(lines);
    }
    return switch (format) {
      case SGF -> SgfParser.games(text, context);
      case PSQ -> new PiskvorkReader(text, context)::nextPsq;
      case REC -> new PiskvorkReader(text, context)::nextRec;
      case OFFSET -> new OffsetReader(text, lines, context);
      case PLAYOK -> new PlayOkReader(text, context);
      case RIF -> new RifReader(text, lines, context);
      case SAV -> new SavReader(text, context);
      case CONTEST -> new ContestReader(text, context);
      case BDT -> new RenjuBaseReader(text, context);
      case DIAGRAM -> new DiagramReader(text, context);
      default ->
          gameALine
              ? MoveListReader.ofLines(text, context)
              : MoveListReader.of(text, lines, context);
    };
  }

  private GameRecord recordOf(RecordDraft draft) {
    List<Notice> notices =
        Lists.transform(
            draft.notices(),
            notice -> new Notice(notice.kind(), at(notice.line()), notice.message()));
    return draft.record().build(at(draft.line()), notices);
  }

  /** Until the format is known, a problem belongs to no game. */
  private RecordException error(int line, String problem) {
    return new RecordException(games == null && line == 0 ? wholeInput() : at(line), problem);
  }

  private Origin at(int line) {
    return new Origin(context.source(), game, line);
  }

  private Origin wholeInput() {
    return new Origin(context.source(), 0, 0);
  }

  /**
   * Closes the input.
   *
   * @throws IOException if the input fails to close
   */
  @Override
  public void close() throws IOException {
    ended = true;
    in.close();
  }
}
