package dev.gomoku.arena.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gomoku.arena.fingerprint.Fingerprint;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file that a run makes from its games, and makes anew when it is resumed. A hidden receipt tells
 * what was written, so that a user's edit is never replaced.
 */
public record ResultFile(Path path) {
  private static final String RECEIPTS = ".gomoku-written";
  private static final Pattern RECEIPT = Pattern.compile("(\\p{XDigit}{64}) (\\d{1,18})\\s*");

  private Path receipt() {
    return path.resolveSibling(RECEIPTS).resolve(path.getFileName());
  }

  /**
   * Refuses the file if it has been edited since we wrote it.
   *
   * @return the games that it was made from; nothing if it is not there or has no receipt, as after
   *     a release before 0.3.0
   */
  public OptionalLong checkUnedited() throws IOException {
    if (!Files.isRegularFile(path) || !Files.isRegularFile(receipt())) {
      return OptionalLong.empty();
    }
    Matcher written = RECEIPT.matcher(Files.readString(receipt(), ISO_8859_1));
    if (!written.matches()) {
      return OptionalLong.empty();
    }
    if (!Fingerprint.ofFile(path).sha256().equals(written.group(1))) {
      throw inTheWay("has been edited");
    }
    return OptionalLong.of(Long.parseLong(written.group(2)));
  }

  public IOException inTheWay(String why) {
    return new FileAlreadyExistsException(
        path.toString(), null, "would be replaced, but " + why + ": rename it, or move it away");
  }

  /** Lets the caller replace the file, unless it has been edited. */
  public void write(AtomicFile.Writing<Path> writing) throws IOException {
    write(0, writing);
  }

  /** As the other {@code write}, noting the games that the file is made from. */
  public void write(long games, AtomicFile.Writing<Path> writing) throws IOException {
    checkUnedited();
    // After a kill, the new file beside the old receipt would look edited.
    AtomicFile.delete(receipt());
    writing.accept(path);
    Files.createDirectories(path.resolveSibling(RECEIPTS));
    String sha256 = Fingerprint.ofFile(path).sha256();
    AtomicFile.write(receipt(), out -> out.write(sha256 + " " + games + "\n"));
  }
}
