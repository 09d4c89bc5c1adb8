package dev.gomoku.arena.selfplay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Strings;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The parts of one self-play or export. */
record SelfPlayFolder(RunFolder run, BoardSize size) {
  /** A part's zip comment, which lets a resumed run check and count it without unpacking it. */
  private static final Pattern COMMENT =
      Pattern.compile(
          "gomoku selfplay: (\\d{1,9}) games, (\\d{1,9}) positions(?:, run (\\p{XDigit}+))?");

  private static final int NPY_HEADER_BYTES = 128;

  record Contents(long games, long positions, Optional<String> digest, boolean lacksMask) {}

  /** Refuses any part that is damaged or another run's. */
  void checkParts() throws IOException {
    run.requireOnlyOwn(file -> read(file).digest());
  }

  /** Returns what a part holds, which is nothing if it has not been written. */
  Contents contentsOf(int part) throws IOException {
    return Files.exists(fileOf(part))
        ? read(fileOf(part))
        : new Contents(0, 0, Optional.empty(), false);
  }

  private Contents read(Path file) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      Matcher comment = COMMENT.matcher(Strings.nullToEmpty(zip.getComment()));
      ZipEntry boards = zip.getEntry("boards.npy");
      if (!comment.matches() || boards == null) {
        throw new ZipException();
      }
      Optional<String> digest = Optional.ofNullable(comment.group(3));
      if (digest.isEmpty()) {
        checkBoard(file, zip.getInputStream(boards));
      }
      return new Contents(
          Long.parseLong(comment.group(1)),
          Long.parseLong(comment.group(2)),
          digest,
          zip.getEntry("legal.npy") == null);
    } catch (ZipException e) {
      throw new IOException(
          file + " is damaged, or not ours: move it away to have its games played", e);
    }
  }

  /** The board is all that a part of release 0.2.0 tells of its run. */
  private void checkBoard(Path file, InputStream boards) throws IOException {
    String header = new String(boards.readNBytes(NPY_HEADER_BYTES), ISO_8859_1);
    if (!header.contains(", " + size.height() + ", " + size.width() + ",)")) {
      throw new IOException(
          file + " is from a self-play on another board than " + size + ": move it away");
    }
  }

  void write(int part, int games, List<Example> examples) throws IOException {
    String comment =
        "gomoku selfplay: "
            + games
            + " games, "
            + examples.size()
            + " positions, run "
            + run.digest();
    run.sign();
    AtomicFile.writeStream(
        fileOf(part),
        out -> {
          try (NpzWriter npz = new NpzWriter(out, comment)) {
            new ExampleArrays(size, examples).writeTo(npz);
          }
        });
  }

  private Path fileOf(int part) {
    return run.path().resolve(String.format(Locale.ROOT, "part-%07d.npz", part));
  }
}
