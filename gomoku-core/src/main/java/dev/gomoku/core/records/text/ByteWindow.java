package dev.gomoku.core.records.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A stream of bytes that can be looked into ahead of the reading. */
public final class ByteWindow extends InputStream {
  /** How far one can look ahead. */
  public static final int REACH = 1 << 16;

  private final InputStream in;
  private byte[] bytes = new byte[1 << 11];
  private int start;
  private int end;
  private boolean drained;
  // Held back until the bytes before it are used, so that a cut-off archive gives its first games.
  private @Nullable IOException failure;

  /** Reads from a stream, which {@link #close} closes. */
  public ByteWindow(InputStream in) {
    this.in = in;
  }

  /** Returns the byte so far ahead, or -1 if that is past the end or out of reach. */
  public int peek(int offset) {
    if (start + offset >= end && (offset >= REACH || !fill(offset + 1))) {
      return -1;
    }
    return bytes[start + offset] & 0xFF;
  }

  /** Returns up to {@code length} bytes, at most twice the reach, valid until the next call. */
  public ByteBuffer ahead(int length) {
    fill(length);
    return ByteBuffer.wrap(bytes, start, Math.min(length, end - start)).slice();
  }

  /** Returns a stream of the bytes within reach, which is valid until this one is used again. */
  public ByteWindow preview() {
    ByteBuffer ahead = ahead(REACH);
    return new ByteWindow(
        new ByteArrayInputStream(ahead.array(), ahead.arrayOffset(), ahead.limit()));
  }

  /** Tells whether the next bytes are these characters' codes. */
  public boolean startsWith(String signature) {
    return IntStream.range(0, signature.length()).allMatch(i -> peek(i) == signature.charAt(i));
  }

  /** Passes over bytes that have been looked at. */
  public void advance(int count) {
    start += count;
  }

  @Override
  public int read() throws IOException {
    if (start < end || fill(1)) {
      return bytes[start++] & 0xFF;
    }
    if (failure != null) {
      throw failure;
    }
    return -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    if (peek(0) < 0) {
      return read();
    }
    int count = Math.min(length, end - start);
    System.arraycopy(bytes, start, into, offset, count);
    start += count;
    return count;
  }

  /** Never 0 before the end, or gzip would stop after one member of an archive in a slow pipe. */
  @Override
  public int available() {
    return peek(0) < 0 ? 0 : end - start;
  }

  private boolean fill(int wanted) {
    while (end - start < wanted && !drained) {
      if (end == bytes.length) {
        byte[] next = bytes.length < 2 * REACH ? new byte[2 * bytes.length] : bytes;
        System.arraycopy(bytes, start, next, 0, end - start);
        end -= start;
        start = 0;
        bytes = next;
      }
      try {
        int count = in.read(bytes, end, bytes.length - end);
        drained = count < 0;
        end += Math.max(count, 0);
      } catch (IOException e) {
        failure = e;
        drained = true;
      }
    }
    return end - start >= wanted;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
