package dev.gomoku.arena.storage;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.planning.ShardRanges;
import dev.gomoku.core.support.AtomicFile;
import dev.gomoku.core.support.TemporaryFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder of a long run: it knows which run it holds, and which parts belong to that. */
public final class RunFolder implements Closeable {
  private static final int MOST_NAMED = 10;

  /** Reads the digest that a part carries; nothing if a release before 0.3.0 wrote it. */
  public interface DigestReader {
    Optional<String> digestOf(Path part) throws IOException;
  }

  private final Path path;
  private final RunIdentity identity;
  private final String digest;
  private final @Nullable RunLock lock;

  /** Whether this run gave the folder its identity. */
  private final boolean isFirst;

  private RunFolder(Path path, RunIdentity identity, @Nullable RunLock lock, boolean isFirst) {
    this.isFirst = isFirst;
    this.path = path;
    this.identity = identity;
    this.digest = identity.digest();
    this.lock = lock;
  }

  /**
   * Makes a folder that of a run, or checks that it is, and keeps out all but its other shards.
   *
   * @throws RunRefusal if it is in use, or holds another run
   */
  public static RunFolder claim(Path path, RunIdentity wanted, Shard shard) throws IOException {
    boolean alone = shard.equals(ShardRanges.WHOLE);
    // A match may be merged while shards still play, since an SPRT can be decided early.
    RunLock lock =
        alone && wanted.kind() != RunKind.MATCH
            ? RunLock.onFolder(path)
            : RunLock.onShard(path, shard);
    try {
      if (alone) {
        // First, as they may be what has filled the disk.
        TemporaryFiles.removeLeftovers(path);
      }
      AtomicFile.checkFolderWritable(path, 1);
      if (wanted.kind() == RunKind.MATCH) {
        return new RunFolder(path, wanted, lock, false);
      }
      Optional<RunIdentity> stored = identityIn(path, wanted.kind());
      return new RunFolder(path, establish(path, stored, wanted, alone), lock, stored.isEmpty());
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  private static RunIdentity establish(
      Path path, Optional<RunIdentity> stored, RunIdentity wanted, boolean alone)
      throws IOException {
    boolean hasParts = !wanted.kind().partsIn(path).isEmpty();
    // A run that failed before its first part has nothing to lose, and its strategy will be mended.
    if (stored.isPresent() && (hasParts || !alone)) {
      stored.get().requireSameAs(wanted, wanted.kind().identityFileIn(path));
      return stored.get();
    }
    IdentityFile.write(path, wanted);
    return wanted;
  }

  /** Opens a folder for reading, also while runs work in it. */
  public static RunFolder open(Path path, RunKind kind) throws IOException {
    return new RunFolder(
        path,
        identityIn(path, kind).orElseThrow(() -> new RunRefusal(path + " holds no " + kind)),
        null,
        false);
  }

  public static Optional<RunIdentity> identityIn(Path path, RunKind kind) throws IOException {
    return IdentityFile.read(path, kind);
  }

  public Path path() {
    return path;
  }

  /** Returns the identity as it is stored. */
  public RunIdentity identity() {
    return identity;
  }

  /** Returns what each part that is written here must carry. */
  public String digest() {
    return digest;
  }

  public List<Path> parts() throws IOException {
    return identity.kind().partsIn(path);
  }

  /** Notes what this process is. A run calls it before it stores a part. */
  public synchronized void sign() throws IOException {
    ProvenanceFiles.add(path, Provenance.current());
  }

  /** Returns what has made the parts. A match's are in their headers. */
  public List<Provenance> madeBy() throws IOException {
    List<Provenance> signed = ProvenanceFiles.readAll(path);
    return identity.fingerprints() == null || signed.isEmpty()
        ? Stream.concat(Stream.of(Provenance.NOT_RECORDED), signed.stream()).toList()
        : signed;
  }

  /**
   * Refuses the folder if another run wrote any of its parts. Where those came without their
   * identity, ours is taken back, or it would keep their own run out.
   */
  public void requireOnlyOwn(DigestReader reader) throws IOException {
    try {
      requireOwn(parts(), reader);
    } catch (RunRefusal refusal) {
      if (isFirst) {
        AtomicFile.delete(identity.kind().identityFileIn(path));
      }
      throw refusal;
    }
  }

  /** Refuses the parts that another run wrote, by name. */
  public void requireOwn(List<Path> parts, DigestReader reader) throws IOException {
    List<Path> strangers = new ArrayList<>();
    for (Path part : parts) {
      if (!reader.digestOf(part).map(digest::equals).orElse(identity.fingerprints() == null)) {
        strangers.add(part);
      }
    }
    if (!strangers.isEmpty()) {
      throw new RunRefusal(
          "%s %s from another %s than %s: move %s away"
              .formatted(
                  listOf(strangers),
                  strangers.size() == 1 ? "is" : "are",
                  identity.kind(),
                  isFirst ? "this one" : "that of " + identity.kind().identityFileIn(path),
                  strangers.size() == 1 ? "it" : "them"));
    }
  }

  /** Names the first few of some parts or shards. */
  public static String listOf(List<?> items) {
    int others = items.size() - MOST_NAMED;
    return Joiner.on(", ").join(Iterables.limit(items, MOST_NAMED))
        + (others > 0 ? " and " + others + " more" : "");
  }

  @Override
  public void close() throws IOException {
    if (lock != null) {
      lock.close();
    }
  }
}
