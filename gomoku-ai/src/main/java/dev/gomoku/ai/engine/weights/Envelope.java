package dev.gomoku.ai.engine.weights;

import com.google.common.io.ByteStreams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * What our binary files share: a signature, a two-byte version, the body, and a CRC-32 of all that.
 *
 * @param what the kind of file, for messages
 * @param latest the highest version that can be read
 */
public record Envelope(String what, String signature, int latest) {
  private static final int MOST_BYTES = 16 << 20;

  /** Writes a file's body. */
  public interface BodyWriter {
    void write(DataOutputStream out) throws IOException;
  }

  /** Reads a file's body. */
  public interface BodyReader<T> {
    T read(DataInputStream in, int version) throws IOException;
  }

  /** Returns the whole file. */
  public byte[] seal(int version, BodyWriter body) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeBytes(signature);
    out.writeShort(version);
    body.write(out);
    out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
    return bytes.toByteArray();
  }

  /** As the other {@code open}, with the file's name in every message. */
  public <T> T open(Path file, BodyReader<T> body) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return open(in, body);
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(file.toString(), null, "no such file");
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(file.toString(), null, "permission denied");
    } catch (FileSystemException e) {
      throw e;
    } catch (IOException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  /** Reads a whole file, or throws an {@link IOException} that says what is wrong with it. */
  public <T> T open(InputStream file, BodyReader<T> body) throws IOException {
    byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(file, MOST_BYTES));
    int start = signature.length() + Short.BYTES;
    int end = bytes.length - Integer.BYTES;
    byte[] expected = signature.getBytes(StandardCharsets.US_ASCII);
    if (end < start || !Arrays.equals(expected, Arrays.copyOf(bytes, expected.length))) {
      throw new IOException("not a file of " + what);
    }
    int found = ByteBuffer.wrap(bytes).getChar(signature.length());
    if (found < 1 || found > latest) {
      throw new IOException(
          "the " + what + " have format " + found + ", and this release reads up to " + latest);
    }
    if (ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes, end)) {
      throw new IOException("the " + what + " are damaged or cut off");
    }
    try {
      return body.read(
          new DataInputStream(new ByteArrayInputStream(bytes, start, end - start)), found);
    } catch (IOException | IllegalArgumentException e) {
      String cause = e.getMessage() == null ? "they end too soon" : e.getMessage();
      throw new IOException("the " + what + " are malformed: " + cause, e);
    }
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
