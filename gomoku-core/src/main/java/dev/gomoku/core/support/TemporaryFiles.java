package dev.gomoku.core.support;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * The files behind {@link AtomicFile}. Each is locked while in use, which tells it from a leftover.
 */
public final class TemporaryFiles {
  private static final String ID = "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
  private static final Pattern NAME = Pattern.compile("\\.gomoku-" + ID + "\\.tmp");

  private static final Set<Path> IN_USE = Sets.newConcurrentHashSet();

  private TemporaryFiles() {}

  static Path nameBeside(Path target) {
    return target.resolveSibling(".gomoku-" + UUID.randomUUID() + ".tmp");
  }

  static FileChannel create(Path file) throws IOException {
    IN_USE.add(file);
    try {
      FileChannel channel =
          FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
      boolean unused = tryLock(channel);
      return channel;
    } catch (IOException e) {
      IN_USE.remove(file);
      throw e;
    }
  }

  static void discard(Path file) throws IOException {
    try {
      AtomicFile.delete(file);
    } finally {
      IN_USE.remove(file);
    }
  }

  /** Deletes those that this process is writing, for when it is being stopped. */
  public static void discardAll() {
    IN_USE.forEach(file -> file.toFile().delete());
  }

  /**
   * Deletes those that a killed process left in a folder. The caller must have the folder to
   * itself, because some network file systems show a lock only to the machine that took it.
   */
  public static void removeLeftovers(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".*.tmp")) {
      for (Path file : files) {
        if (NAME.matcher(String.valueOf(file.getFileName())).matches() && isAbandoned(file)) {
          // One that cannot be deleted does no harm.
          file.toFile().delete();
        }
      }
    }
  }

  private static boolean isAbandoned(Path file) {
    // Ours are not opened, since closing any descriptor of a file gives up its lock.
    if (Iterables.any(IN_USE, ours -> ours.endsWith(file.getFileName()))
        || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      return tryLock(channel);
    } catch (IOException | OverlappingFileLockException e) {
      return false;
    }
  }

  private static boolean tryLock(FileChannel channel) {
    try {
      return channel.tryLock() != null;
    } catch (IOException e) {
      // Some clusters' file systems have no locks. There, no file can be told to be a leftover.
      return false;
    }
  }
}
