package dev.gomoku.demo.play;

import dev.gomoku.core.support.TemporaryFiles;
import dev.gomoku.demo.config.ConfigFolder;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder in which one window keeps its session. It is locked for as long as that window lives,
 * and is there only while it holds something. One thread at a time may use a store.
 */
public final class RecoveryStore implements Closeable {
  private static final String PARENT = "recovery";

  /** A store that this window has locked, and the session in it. */
  private record Held(Path folder, FolderLock lock, SessionFile file) {}

  /** The store of a window that is gone, which is now the caller's, and what it holds. */
  public record Orphan(RecoveryStore store, Recovered recovered) {}

  private final Path config;
  private @Nullable Held held;

  /** Makes an empty store under the folder of the settings, which need not exist yet. */
  public RecoveryStore(Path config) {
    this.config = config.toAbsolutePath();
  }

  /**
   * Takes over every store whose window is gone.
   *
   * @param onUnreadable is told of each that is damaged or of a later version, by its new name
   */
  public static List<Orphan> orphans(Path config, Consumer<Path> onUnreadable) {
    // Release 0.2.0 kept its one session beside the settings.
    List<Path> folders = new ArrayList<>(List.of(config.toAbsolutePath()));
    Path parent = folders.get(0).resolve(PARENT);
    if (Files.isDirectory(parent)) {
      try (Stream<Path> all = Files.list(parent)) {
        all.sorted(Comparator.comparingLong(folder -> folder.toFile().lastModified()))
            .forEach(folders::add);
      } catch (IOException | UncheckedIOException e) {
        onUnreadable.accept(parent);
      }
    }
    List<Orphan> orphans = new ArrayList<>();
    for (Path folder : folders) {
      RecoveryStore store = new RecoveryStore(config);
      try {
        store.adopt(folder, onUnreadable).ifPresent(found -> orphans.add(new Orphan(store, found)));
      } catch (IOException e) {
        // Otherwise its window has just tidied it away.
        if (Files.exists(folder.resolve(SessionFile.NAME))) {
          onUnreadable.accept(folder.resolve(SessionFile.NAME));
        }
      }
    }
    return orphans;
  }

  private Optional<Recovered> adopt(Path folder, Consumer<Path> onUnreadable) throws IOException {
    Path session = folder.resolve(SessionFile.NAME);
    FolderLock lock = Files.exists(session) ? FolderLock.take(folder).orElse(null) : null;
    if (lock == null) {
      return Optional.empty();
    }
    SessionFile file = new SessionFile(folder);
    held = new Held(folder, lock, file);
    TemporaryFiles.removeLeftovers(folder);
    try {
      return Optional.of(file.load());
    } catch (IOException unreadable) {
      try {
        onUnreadable.accept(ConfigFolder.setAside(session));
      } finally {
        close();
      }
      return Optional.empty();
    }
  }

  /** Replaces the session. A failure at any point leaves the one before whole. */
  public void save(StoredSession stored) throws IOException {
    if (held != null && !Files.isDirectory(held.folder)) {
      close();
    }
    if (held == null) {
      Path folder = config.resolve(PARENT).resolve(UUID.randomUUID().toString());
      ConfigFolder.makeFor(folder.resolve(SessionFile.NAME));
      // Nobody else tries a folder that has no session yet.
      held = new Held(folder, FolderLock.take(folder).orElseThrow(), new SessionFile(folder));
    }
    held.file.save(stored);
  }

  /** Removes the session, if there is one. */
  void clear() throws IOException {
    if (held != null) {
      held.file.clear();
      close();
    }
  }

  /** Gives the session up to the next window that starts. */
  @Override
  public void close() throws IOException {
    Held last = held;
    held = null;
    if (last == null) {
      return;
    }
    boolean empty = !Files.exists(last.folder.resolve(SessionFile.NAME));
    last.lock.close();
    if (empty) {
      // What cannot be deleted does no harm, and a folder with a damaged session is to stay.
      last.folder.resolve(FolderLock.NAME).toFile().delete();
      if (!last.folder.equals(config)) {
        last.folder.toFile().delete();
      }
    }
  }
}
