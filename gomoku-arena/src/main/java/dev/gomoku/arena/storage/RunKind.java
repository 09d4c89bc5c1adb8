package dev.gomoku.arena.storage;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of long run, and what each calls its files. A rating is a series of matches. */
public enum RunKind {
  MATCH("match", null, "games{,-*-of-*}.jsonl"),
  SELF_PLAY("self-play", "selfplay.json", "part-[0-9][0-9][0-9][0-9][0-9][0-9][0-9].npz"),
  EXPORT("export", "export.json", "part-[0-9][0-9][0-9][0-9][0-9][0-9][0-9].npz"),
  TUNING("tuning", "tuning.json", "shard-*-of-*.json"),
  TRAINING("training", "training.properties", "{generation-*,best.weights}");

  private final String noun;
  private final @Nullable String identityFile;
  private final String partGlob;

  RunKind(String noun, @Nullable String identityFile, String partGlob) {
    this.noun = noun;
    this.identityFile = identityFile;
    this.partGlob = partGlob;
  }

  /** A match has none, because each of its parts begins with the whole identity. */
  public Path identityFileIn(Path folder) {
    return folder.resolve(requireNonNull(identityFile));
  }

  /** Returns the files that hold a folder's work, by name. */
  public List<Path> partsIn(Path folder) throws IOException {
    try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, partGlob)) {
      return ImmutableList.sortedCopyOf(found);
    }
  }

  @Override
  public String toString() {
    return noun;
  }
}
