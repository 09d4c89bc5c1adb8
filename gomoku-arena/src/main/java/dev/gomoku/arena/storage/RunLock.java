package dev.gomoku.arena.storage;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.gomoku.arena.Shard;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps two runs, of one JVM or of several, from working on the same files. It lasts until it is
 * closed or the process ends. Thread-safe.
 *
 * <p>On POSIX, a process loses its locks on a file when it closes any descriptor of it. So the
 * locks are on an empty file that nothing reads or replaces, and a JVM opens that file only once.
 */
final class RunLock implements Closeable {
  static final String FILE_NAME = ".gomoku.lock";

  private static final Range<Long> ALL_SHARDS = Range.closedOpen(0L, Long.MAX_VALUE);

  /** By the folder's real path. It also guards the values. */
  private static final Map<Path, LockFile> OPEN = new HashMap<>();

  private record LockFile(Path folder, RandomAccessFile file, RangeSet<Long> taken) {}

  private final LockFile lockFile;
  private final Range<Long> bytes;
  private @Nullable FileLock lock;
  private boolean closed;

  private RunLock(LockFile lockFile, Range<Long> bytes) {
    this.lockFile = lockFile;
    this.bytes = bytes;
  }

  /**
   * Makes a folder if it is new, and keeps every other run out of it.
   *
   * @throws RunRefusal if another run has the folder, or any shard of it
   */
  static RunLock onFolder(Path folder) throws IOException {
    return take(folder, ALL_SHARDS, folder.toString());
  }

  /**
   * As {@link #onFolder}, but lets in the runs of other shards.
   *
   * @throws RunRefusal if another run has the folder, or this shard of it
   */
  static RunLock onShard(Path folder, Shard shard) throws IOException {
    long place = ((long) shard.count() << Integer.SIZE) + shard.number();
    String name = shard.count() == 1 ? folder.toString() : "shard " + shard + " of " + folder;
    return take(folder, Range.closedOpen(place, place + 1), name);
  }

  private static RunLock take(Path folder, Range<Long> bytes, String name) throws IOException {
    if (!Files.isDirectory(folder) && Files.exists(folder)) {
      throw new FileSystemException(folder.toString(), null, "not a folder");
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (!Files.isWritable(folder)) {
      throw new FileSystemException(folder.toString(), null, "the folder cannot be written");
    }
    synchronized (OPEN) {
      LockFile lockFile = open(folder.toRealPath());
      if (lockFile.taken().intersects(bytes)) {
        throw inUse(name);
      }
      lockFile.taken().add(bytes);
      RunLock taken = new RunLock(lockFile, bytes);
      try {
        taken.lock = lockBytes(lockFile.file(), bytes, name);
      } catch (RunRefusal e) {
        taken.close();
        throw e;
      }
      return taken;
    }
  }

  private static LockFile open(Path folder) throws IOException {
    LockFile lockFile = OPEN.get(folder);
    if (lockFile == null) {
      RandomAccessFile file = new RandomAccessFile(folder.resolve(FILE_NAME).toFile(), "rw");
      lockFile = new LockFile(folder, file, TreeRangeSet.create());
      OPEN.put(folder, lockFile);
    }
    return lockFile;
  }

  private static RunRefusal inUse(Object what) {
    return new RunRefusal(what + " is in use by another run");
  }

  /** Returns null on a file system without locks, as on some clusters, where runs must work too. */
  private static @Nullable FileLock lockBytes(RandomAccessFile file, Range<Long> bytes, Object name)
      throws RunRefusal {
    FileLock lock;
    try {
      long from = bytes.lowerEndpoint();
      lock = file.getChannel().tryLock(from, bytes.upperEndpoint() - from, false);
    } catch (OverlappingFileLockException e) {
      throw inUse(name);
    } catch (IOException noLocks) {
      return null;
    }
    if (lock == null) {
      throw inUse(name);
    }
    return lock;
  }

  @Override
  public void close() throws IOException {
    synchronized (OPEN) {
      if (closed) {
        return;
      }
      closed = true;
      lockFile.taken().remove(bytes);
      if (lockFile.taken().isEmpty()) {
        OPEN.remove(lockFile.folder());
        lockFile.file().close();
      } else if (lock != null) {
        lock.release();
      }
    }
  }
}
