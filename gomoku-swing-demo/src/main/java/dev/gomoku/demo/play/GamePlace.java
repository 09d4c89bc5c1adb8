package dev.gomoku.demo.play;

import dev.gomoku.core.Rules;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.ReadOptions;
import dev.gomoku.core.records.RecordItem;
import dev.gomoku.core.records.RecordReader;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;

/**
 * A game's place in a file, as the file was when it was read or written.
 *
 * @param game the game's number, from 1
 * @param fingerprint the SHA-256 of the file
 * @param unread a warning about something in the game that was not read, or the empty text
 */
public record GamePlace(
    Path file, int game, boolean isOneOfMany, String fingerprint, String unread) {
  /** Returns a place in a file as it is now. */
  static GamePlace of(Path file, int game, boolean isOneOfMany) throws IOException {
    return new GamePlace(file.toAbsolutePath(), game, isOneOfMany, fingerprint(file), "");
  }

  private static String fingerprint(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException("not a regular file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      new DigestInputStream(in, digest).transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }

  /** Returns this place in the file as it is now. */
  GamePlace now() throws IOException {
    return new GamePlace(file, game, isOneOfMany, fingerprint(file), unread);
  }

  /** Reads the game that is at this place now, if there is one that can be read. */
  Optional<GameRecord> read(Rules usual) throws IOException {
    try (RecordReader reader = Records.open(file, ReadOptions.defaults().withUsualRules(usual))) {
      return reader.stream().skip(game - 1L).findFirst().flatMap(RecordItem::record);
    }
  }

  /** Returns the file's name without its folder. */
  public String name() {
    return String.valueOf(file.getFileName());
  }

  /** Tells whether a path, in any spelling, leads to the file. */
  public boolean isIn(Path other) {
    try {
      return Files.isSameFile(file, other);
    } catch (IOException eitherIsMissing) {
      return false;
    }
  }
}
