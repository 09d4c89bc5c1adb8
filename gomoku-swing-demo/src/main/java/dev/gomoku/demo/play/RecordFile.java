package dev.gomoku.demo.play;

import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice;
import dev.gomoku.core.records.ReadOptions;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordItem;
import dev.gomoku.core.records.RecordReader;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * One page of the games in a file or a pasted text, which may hold more than would fit in memory.
 *
 * @param source opens the games anew, from the first
 * @param file the first game's place; null for a text or a pipe, to which nothing can be saved
 * @param format the format, if it could be told
 * @param offset how many games come before these
 * @param items the games, with an error in the place of each that is broken
 * @param hasMore whether further games follow
 */
public record RecordFile(
    Callable<RecordReader> source,
    @Nullable GamePlace file,
    @Nullable RecordFormat format,
    int offset,
    List<RecordItem> items,
    boolean hasMore) {
  static final int PAGE_SIZE = 1000;

  /** Reads a file's first page. Games that name no rule get that of the present game. */
  public static RecordFile read(Path path, Game present) throws Exception {
    // The fingerprint comes first, so that a change during the reading shows as one later.
    GamePlace file = Files.isRegularFile(path) ? GamePlace.of(path, 1, false) : null;
    return read(opener(path, present), file, 0);
  }

  /** Reads a file from one of its games on, or throws if that is no longer there. */
  public static RecordFile read(Path path, Game present, int game) throws Exception {
    return readFrom(opener(path, present), GamePlace.of(path, 1, false), game);
  }

  private static Callable<RecordReader> opener(Path path, Game present) {
    return () -> Records.open(path, ReadOptions.defaults().withUsualRules(present.rules()));
  }

  /** As for a file, but a game that names no size is put on the present board if it fits. */
  public static RecordFile read(String text, Game present) throws Exception {
    ReadOptions options = ReadOptions.defaults().withUsualRules(present.rules());
    ReadOptions sameBoard = options.withSize(present.size());
    if (isOneMoveList(text, present)) {
      return read(() -> Records.openText(text.replaceAll("\\R", " "), sameBoard), null, 0);
    }
    RecordFile page = read(() -> Records.openText(text, options), null, 0);
    boolean fits =
        !page.hasMany()
            && page.only().assumptions().stream()
                .anyMatch(notice -> notice.kind() == Notice.Kind.SIZE)
            && page.only().size().width()
                <= Math.min(present.size().width(), present.size().height());
    return fits ? read(() -> Records.openText(text, sameBoard), null, 0) : page;
  }

  /** A list that was wrapped on its way is still one game. */
  private static boolean isOneMoveList(String text, Game present) {
    try {
      return Notation.parseGame(text, present.rules(), present.size()).ply() > 0;
    } catch (IllegalArgumentException other) {
      return false;
    }
  }

  private static RecordFile read(
      Callable<RecordReader> source, @Nullable GamePlace file, int offset) throws Exception {
    try (RecordReader reader = source.call()) {
      List<RecordItem> items = reader.stream().skip(offset).limit(PAGE_SIZE + 1L).toList();
      List<RecordItem> page = items.subList(0, Math.min(items.size(), PAGE_SIZE));
      return new RecordFile(
          source, file, reader.format().orElse(null), offset, page, items.size() > PAGE_SIZE);
    }
  }

  /** Reads the page that lies so many pages further on, or back. */
  public RecordFile turn(int pages) throws Exception {
    return read(source, file, Math.max(0, offset + pages * PAGE_SIZE));
  }

  /** Tells whether a place is in this file, but in another state of it. */
  public boolean differsFrom(GamePlace place) {
    return file != null
        && place.isIn(file.file())
        && !place.fingerprint().equals(file.fingerprint());
  }

  /**
   * Reads the file as it is now, from one of its games on, or throws if that is no longer there.
   */
  public RecordFile readAgainFrom(GameRecord record) throws Exception {
    return readFrom(
        source, Objects.requireNonNull(file).now(), record.origin().game().orElseThrow());
  }

  private static RecordFile readFrom(Callable<RecordReader> source, GamePlace file, int game)
      throws Exception {
    RecordFile page = read(source, file, game - 1);
    if (page.items.isEmpty() || page.items.get(0).record().isEmpty()) {
      throw new IOException("the file has changed, and game " + game + " cannot be read");
    }
    return page;
  }

  /** Returns the game of a file that has only one, or throws if it is broken. */
  public GameRecord only() throws IOException {
    return items.get(0).orThrow();
  }

  /** Returns the document of one of the games, on this page or another. */
  public Document documentOf(GameRecord record) {
    if (file == null) {
      return Document.untitled(record);
    }
    // Only SGF and RenLib are ever written back, so nothing else can lose what was not read.
    String unread =
        record.warnings().stream()
            .filter(notice -> format == RecordFormat.SGF || format == RecordFormat.RENLIB)
            .filter(
                notice ->
                    notice.kind() == Notice.Kind.SKIPPED || notice.kind() == Notice.Kind.DAMAGED)
            .map(Notice::message)
            .findFirst()
            .orElse("");
    GamePlace place =
        new GamePlace(
            file.file(),
            record.origin().game().orElseThrow(),
            hasMany(),
            file.fingerprint(),
            unread);
    return new Document(place, record, record);
  }

  /** Tells whether the user has to choose among games. */
  public boolean hasMany() {
    return offset > 0 || items.size() > 1;
  }
}
