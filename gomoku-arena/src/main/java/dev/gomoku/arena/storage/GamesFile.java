package dev.gomoku.arena.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gomoku.core.support.AtomicFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** A games file that this run alone appends to. */
public final class GamesFile implements Closeable {
  private final Path path;
  private final RunFolder folder;

  // Not a channel, which an interrupt would close.
  private final RandomAccessFile file;

  private GamesFile(Path path, RunFolder folder) throws IOException {
    this.path = path;
    this.folder = folder;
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
      requireSameMatch(claimed, header);
      return new GamesFile(pathOf(folder, header), claimed);
    } catch (IOException | RuntimeException e) {
      claimed.close();
      throw e;
    }
  }

  /**
   * Writes a shard's file anew, whole or not at all, and keeps runs out meanwhile.
   *
   * @param lines writes the header and the games, and may read the old file for that
   * @throws RunRefusal if the folder holds another match, or a run has the file
   */
  public static void replace(Path folder, GamesHeader header, AtomicFile.Writing<Writer> lines)
      throws IOException {
    try (RunFolder claimed = RunFolder.claim(folder, header.identity(), header.shard())) {
      requireSameMatch(claimed, header);
      AtomicFile.write(pathOf(folder, header), lines);
    }
  }

  private static Path pathOf(Path folder, GamesHeader header) {
    return folder.resolve(GamesReader.fileName(header.shard()));
  }

  /**
   * If our own file has no game, its run failed at once, and may be started anew with a mended
   * strategy.
   */
  private static void requireSameMatch(RunFolder folder, GamesHeader header) throws IOException {
    Map<Path, GamesHeader> stored = GamesReader.headersOf(folder.parts());
    Path own = pathOf(folder.path(), header);
    if (stored.containsKey(own) && !hasGames(own)) {
      stored.remove(own);
    }
    header.requireSameMatch(stored);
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
   * Passes on the stored games, drops a line that was cut off, and gets ready to append.
   *
   * @return the header that the file has
   */
  public GamesHeader resume(GamesHeader expected, Consumer<GameEntry> receiver) throws IOException {
    if (!hasGames(path)) {
      file.setLength(0);
      append(JsonLines.toLine(expected));
      return expected;
    }
    try (InputStream in = Files.newInputStream(path)) {
      GamesReader reader = new GamesReader(path, in);
      GamesHeader found = reader.readHeader().orElseThrow();
      if (!found.shard().equals(expected.shard())) {
        throw new RunRefusal(path + " holds shard " + found.shard());
      }
      reader.readGames(expected, receiver);
      file.setLength(reader.completeBytes());
      file.seek(reader.completeBytes());
      return found;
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
        file) {
      file.getFD().sync();
    } catch (IOException e) {
      throw new FileSystemException(path.toString(), null, e.getMessage());
    }
  }
}
