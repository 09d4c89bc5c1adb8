package dev.gomoku.arena.storage;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.gomoku.arena.Provenance;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One file for each {@link Provenance} of a folder. Its name is its hash, so no shard's clashes.
 */
final class ProvenanceFiles {
  private static final int VERSION = 1;

  record Stored(int version, Provenance madeBy) {}

  private ProvenanceFiles() {}

  static void add(Path folder, Provenance provenance) throws IOException {
    String json = JsonLines.toLine(new Stored(VERSION, provenance));
    Path file =
        folder.resolve(
            "made-by-"
                + Hashing.sha256().hashString(json, UTF_8).toString().substring(0, 12)
                + ".json");
    if (!Files.exists(file)) {
      AtomicFile.write(file, out -> out.write(json));
    }
  }

  static List<Provenance> readAll(Path folder) throws IOException {
    List<Provenance> found = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "made-by-*.json")) {
      for (Path file : files) {
        found.add(read(file));
      }
    }
    found.sort(Comparator.comparing(Provenance::toString));
    return found;
  }

  private static Provenance read(Path file) throws IOException {
    try {
      Stored stored = JsonLines.parse(new String(Files.readAllBytes(file), UTF_8), Stored.class);
      checkArgument(
          stored.version == VERSION && stored.madeBy != null, "it is not of format %s", VERSION);
      return stored.madeBy;
    } catch (IllegalArgumentException e) {
      throw new IOException(
          file + " is damaged, or not ours: move it away (" + e.getMessage() + ")", e);
    }
  }
}
