package dev.gomoku.arena.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.planning.ShardRanges;
import dev.gomoku.core.support.AtomicFile;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** A games file that this run alone appends to. */
public final class GamesFile implements Closeable {
  private final Path path;
  private final RunFolder folder;
  private final GamesHeader wanted;

  /** The folder's other files from before the match was extended, by their first game. */
  private final List<Path> earlier;

  private GamesHeader header;
  // Not a channel, which an interrupt would close.
  private RandomAccessFile file;

  private GamesFile(RunFolder folder, GamesHeader wanted) throws IOException {
    Map<Path, GamesHeader> stored = GamesReader.headersOf(folder.parts());
    this.folder = folder;
    this.wanted = wanted;
    this.header = wanted;
    this.path = pathOf(folder.path(), wanted, stored);
    requireSameMatch(path, wanted, stored);
    stored.remove(path);
    stored.values().removeIf(other -> other.games() == wanted.games() || !other.overlaps(wanted));
    this.earlier =
        ImmutableList.sortedCopyOf(
            Comparator.comparingLong(part -> requireNonNull(stored.get(part)).firstGame()),
            stored.keySet());
    this.file = new RandomAccessFile(path.toFile(), "rw");
  }

  /**
   * Opens and locks a shard's file, and makes it if it is new.
   *
   * @throws RunRefusal if the folder holds another match, or another run has the file
   */
  public static GamesFile lock(Path folder, GamesHeader header) throws IOException {
    RunFolder claimed = RunFolder.claim(folder, header.identity(), header.shard());
    try {
      return new GamesFile(claimed, header);
    } catch (IOException | RuntimeException e) {
      claimed.close();
      throw e;
    }
  }

  /**
   * Writes the file of a whole match anew, whole or not at all, and keeps runs out meanwhile.
   *
   * @param lines writes the header and the games, and may read the old file for that
   * @throws RunRefusal if the folder holds another match, or a run has the file
   */
  public static void replace(Path folder, GamesHeader header, AtomicFile.Writing<Writer> lines)
      throws IOException {
    try (RunFolder claimed = RunFolder.claim(folder, header.identity(), header.shard())) {
      Map<Path, GamesHeader> stored = GamesReader.headersOf(claimed.parts());
      Path path = pathOf(folder, header, stored);
      requireSameMatch(path, header, stored);
      header.requireSameMatch(stored);
      AtomicFile.write(path, lines);
    }
  }

  /**
   * In a longer match a shard has other games, some of which lie in its neighbours' files. So it
   * starts a new file, and the old ones stay as they are for all shards to read.
   */
  private static Path pathOf(Path folder, GamesHeader header, Map<Path, GamesHeader> stored)
      throws IOException {
    String name = GamesReader.fileName(header.shard());
    Path first = folder.resolve(name);
    boolean taken =
        stored.containsKey(first) && stored.get(first).games() != header.games() && hasGames(first);
    return taken && !header.shard().equals(ShardRanges.WHOLE)
        ? folder.resolve(name.replace(".jsonl", "-to-" + header.games() + ".jsonl"))
        : first;
  }

  /**
   * If our own file has no game, its run failed at once, and may be started anew with a mended
   * strategy. If it has planned more games, the plan may shrink as far as they are unplayed.
   */
  private static void requireSameMatch(Path own, GamesHeader header, Map<Path, GamesHeader> stored)
      throws IOException {
    if (!hasGames(own)) {
      stored.remove(own);
    }
    Map<Path, GamesHeader> compared = new LinkedHashMap<>(stored);
    GamesHeader found = stored.get(own);
    if (found != null && found.games() > header.games() && lastIndexIn(own) < header.endGame()) {
      compared.put(own, found.withPlan(found.settings().withGames(header.games())));
    }
    header.requireSameMatch(compared);
  }

  private static long lastIndexIn(Path path) throws IOException {
    LongSummaryStatistics indexes = new LongSummaryStatistics();
    GamesReader.readAll(path, game -> indexes.accept(game.index()));
    return indexes.getMax();
  }

  /** Tells whether a file is there, and has more than its header. */
  public static boolean hasGames(Path path) throws IOException {
    if (!Files.exists(path)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path)) {
      GamesReader reader = new GamesReader(path, in);
      return reader.readHeader().isPresent() && reader.skipLine();
    }
  }

  /**
   * Passes on the stored games, drops a line that was cut off, and gets ready to append. It takes
   * over the games that other files hold from before the match was extended.
   */
  public void resume(InOrder order) throws IOException {
    if (hasGames(path)) {
      readOwnGames(order);
    } else {
      file.setLength(0);
      append(JsonLines.toLine(header));
    }
    rewriteHeader(
        header.withPlan(wanted.settings()).including(GamesReader.headersOf(earlier).values()));
    for (Path part : earlier) {
      GamesReader.readAll(
          part,
          AtomicFile.unchecked(
              game -> {
                if (game.index() < wanted.endGame() && !order.has(game.index())) {
                  append(JsonLines.toLine(game));
                  order.add(game);
                }
              }));
    }
  }

  private void readOwnGames(InOrder order) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      GamesReader reader = new GamesReader(path, in);
      header = reader.readHeader().orElseThrow();
      if (!header.shard().equals(wanted.shard())) {
        throw new RunRefusal(path + " holds shard " + header.shard());
      }
      reader.readGames(header, order::add);
      file.setLength(reader.completeBytes());
      file.seek(reader.completeBytes());
    }
  }

  /** Returns the header that the file has. */
  public GamesHeader header() {
    return header;
  }

  /** Notes in the header what is going to play the missing games. */
  public void sign(Provenance player) throws IOException {
    rewriteHeader(header.alsoMadeBy(List.of(player)));
  }

  /** The file is copied and replaced, so that a kill leaves the old one or the new one. */
  private void rewriteHeader(GamesHeader changed) throws IOException {
    if (changed.equals(header)) {
      return;
    }
    file.close();
    try {
      AtomicFile.writeStream(
          path,
          out -> {
            out.write(JsonLines.toLine(changed).getBytes(UTF_8));
            try (InputStream in = new BufferedInputStream(Files.newInputStream(path))) {
              for (int next = in.read(); next != '\n' && next >= 0; ) {
                next = in.read();
              }
              in.transferTo(out);
            }
          });
      header = changed;
    } finally {
      file = new RandomAccessFile(path.toFile(), "rw");
      file.seek(file.length());
    }
  }

  /** One write, with no buffer of ours: once this returns, no kill can lose the line. */
  public void append(String line) throws IOException {
    try {
      file.write(line.getBytes(UTF_8));
    } catch (IOException e) {
      throw new FileSystemException(path.toString(), null, e.getMessage());
    }
  }

  @Override
  public void close() throws IOException {
    try (folder;
        RandomAccessFile closing = file) {
      closing.getFD().sync();
    } catch (IOException e) {
      throw new FileSystemException(path.toString(), null, e.getMessage());
    }
  }
}
