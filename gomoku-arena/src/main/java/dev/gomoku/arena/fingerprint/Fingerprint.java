package dev.gomoku.arena.fingerprint;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The hash of something that decides a run's games.
 *
 * @param of what to call it in a message. It is not compared, since a file can lie elsewhere on
 *     each machine.
 */
public record Fingerprint(String of, String sha256) {
  public Fingerprint {
    checkArgument(of != null && sha256 != null, "a fingerprint is incomplete");
  }

  public static Fingerprint ofFile(Path file) throws IOException {
    return new Fingerprint(
        file.toString(), MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString());
  }
}
