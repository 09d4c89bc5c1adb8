package dev.gomoku.demo.play;

import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordItem;
import dev.gomoku.core.records.RecordReader;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * One page of the games in a file, which may hold more than would fit in memory.
 *
 * @param offset how many games of the file come before these
 * @param items the games, with an error in the place of each that is broken
 * @param hasMore whether further games follow
 */
public record RecordFile(Path path, int offset, List<RecordItem> items, boolean hasMore) {
  static final int PAGE_SIZE = 1000;

  /** Reads the first page. */
  public static RecordFile read(Path path) throws IOException {
    return read(path, 0);
  }

  /** Reads the page that lies so many pages further on, or back. */
  public RecordFile turn(int pages) throws IOException {
    return read(path, Math.max(0, offset + pages * PAGE_SIZE));
  }

  /**
   * Returns the game of a file that has only one.
   *
   * @throws IOException if that game is broken
   */
  public GameRecord only() throws IOException {
    return items.get(0).orThrow();
  }

  /** Tells whether the user has to choose among games. */
  public boolean hasMany() {
    return offset > 0 || items.size() > 1;
  }

  private static RecordFile read(Path path, int offset) throws IOException {
    try (RecordReader reader = Records.open(path)) {
      Iterator<RecordItem> all = reader.iterator();
      List<RecordItem> items = new ArrayList<>();
      for (int index = 0; items.size() < PAGE_SIZE && all.hasNext(); index++) {
        RecordItem item = all.next();
        if (index >= offset) {
          items.add(item);
        }
      }
      return new RecordFile(path, offset, List.copyOf(items), all.hasNext());
    }
  }
}
