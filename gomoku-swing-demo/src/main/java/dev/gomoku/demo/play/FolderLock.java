package dev.gomoku.demo.play;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A claim on a folder, which the system gives up when the process dies. */
final class FolderLock implements Closeable {
  static final String NAME = "session.lock";
  // Ours are never opened again, since closing any descriptor of a file gives up its lock.
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Claims a folder, unless a living window has it. */
  static synchronized Optional<FolderLock> take(Path folder) throws IOException {
    Path file = folder.toRealPath().resolve(NAME);
    if (HELD.contains(file)) {
      return Optional.empty();
    }
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (!lock(channel)) {
      channel.close();
      return Optional.empty();
    }
    HELD.add(file);
    return Optional.of(new FolderLock(file, channel));
  }

  private static boolean lock(FileChannel channel) {
    try {
      return channel.tryLock() != null;
    } catch (IOException noLocksHere) {
      // Work that shows twice is better than work that never comes back.
      return true;
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      HELD.remove(file);
    }
  }
}
