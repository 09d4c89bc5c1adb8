package dev.gomoku.demo.play;

import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.Records;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Properties;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Stores a session in a folder as two files: a tree in SGF, and the properties that name it and
 * list the edits since. Of a large tree that is in a file of the user's, only the root is stored.
 */
final class SessionFile {
  static final String NAME = "session.properties";
  private static final int VERSION = 2;
  // Written in a few milliseconds, and then the work comes back whole whatever its file does.
  static final int MOST_NODES_COPIED = 10_000;

  private final Path file;
  private @Nullable GameRecord treeWritten;
  private boolean wholeWritten;
  private @Nullable Path treeFile;

  /** Names the files in a folder. */
  SessionFile(Path folder) {
    this.file = folder.resolve(NAME);
  }

  /** Reads the session, or throws if it is damaged or of a later version. */
  Recovered load() throws IOException {
    Properties entries = new Properties();
    try (Reader in = Files.newBufferedReader(file)) {
      entries.load(in);
      int version = Integer.parseInt(entries.getProperty("version", ""));
      String name = entries.getProperty("tree", "");
      if (version < 1 || version > VERSION || !name.matches("session-[\\w-]+\\.sgf")) {
        throw new IOException("not a session of version " + VERSION + " or before");
      }
      GameRecord tree = Records.read(file.resolveSibling(name));
      SessionEntries reading = new SessionEntries(entries);
      Recovered recovered = reading.recover(version, tree);
      treeFile = file.resolveSibling(name);
      treeWritten = tree;
      wholeWritten = true;
      return recovered;
    } catch (RuntimeException damaged) {
      throw new IOException("the session is damaged", damaged);
    }
  }

  /** Replaces the session. A failure at any point leaves the one before whole. */
  @SuppressWarnings("ReferenceEquality") // equals would walk the whole tree.
  void save(StoredSession stored) throws IOException {
    GameRecord tree = stored.session().study().journal().base();
    boolean whole = !stored.document().hasInFile(tree) || isSmall(tree);
    Path target = treeFile;
    if (target == null || tree != treeWritten || whole != wholeWritten || !Files.exists(target)) {
      target = file.resolveSibling("session-" + UUID.randomUUID() + ".sgf");
      GameRecord copy = whole ? tree : tree.toBuilder().tree(MoveNode.empty()).result(null).build();
      Records.write(copy, target, RecordFormat.SGF);
    }
    Properties entries = SessionEntries.of(stored, whole).entries();
    entries.setProperty("version", String.valueOf(VERSION));
    entries.setProperty("tree", String.valueOf(target.getFileName()));
    AtomicFile.write(file, out -> entries.store(out, "Gomoku"));
    wholeWritten = whole;
    replaceTree(tree, target);
  }

  private static boolean isSmall(GameRecord tree) {
    Iterator<MoveNode> nodes = tree.root().walk().iterator();
    for (int seen = 0; seen < MOST_NODES_COPIED && nodes.hasNext(); seen++) {
      nodes.next();
    }
    return !nodes.hasNext();
  }

  /** Removes the session that was loaded or saved, if there is one. */
  void clear() throws IOException {
    if (treeFile != null) {
      Files.deleteIfExists(file);
      replaceTree(null, null);
    }
  }

  private void replaceTree(@Nullable GameRecord tree, @Nullable Path target) throws IOException {
    Path old = treeFile;
    treeWritten = tree;
    treeFile = target;
    if (old != null && !old.equals(target)) {
      Files.deleteIfExists(old);
    }
  }
}
